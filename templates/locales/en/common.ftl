# Files that cannot be read, and words that every task uses.

error-at = { $place }: { $cause }
file-empty = the file is empty (0 bytes); save or send it again
file-truncated = the file is truncated or damaged, so its zip archive cannot be opened; save or send it again
file-encrypted = the file is encrypted with a password; save a copy without the password
file-legacy = the file is in the old Office 97–2003 format; save it as .{ $extension }
file-open-document = the file is in the OpenDocument format; save it as .{ $extension }
file-binary-workbook = the file is a binary workbook (.xlsb); save it as .xlsx
file-foreign-archive = the file is a .{ $extension } archive and was not opened; unpack it, or pack it as .zip
file-picture = the file is a picture (an image), not an Office file; send the workbook, deck or document itself
file-pdf = the file is a PDF, not an Office file; send the workbook, deck or document itself
file-plain-zip = the file is an ordinary zip archive, not an Office file; unpack it
file-unknown = the file is not an Office file; save the work as .xlsx, .pptx or .docx
file-wrong-kind = the file is { $found }, but { $wanted } is needed
file-too-large = the file is larger than the limit of { $limit } MB
file-unpacks-too-large = the file unpacks to more than the limit of { $limit } MB
file-too-many-parts = the file has more than the limit of { $limit } parts
part-missing = the file is damaged: its part { $part } is missing; save or send it again
part-damaged = the file is damaged in its part { $part } ({ $cause }); save or send it again
part-too-large = the part { $part } has more than the limit of { $limit } XML nodes

kind-xlsx = an Excel workbook
kind-pptx = a PowerPoint deck
kind-docx = a Word document

colour-white = white
colour-grey = grey
colour-black = black
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-purple = purple

no-macros-title = No macros
no-macros-found = the file holds macros ({ $part }), which the task forbids, so the total is 0
sound-faults = Office may ask to repair the file: { $faults }
not-judged = the checker did not judge this; a person must
checker-failed = the checker failed on this file; a person must mark it
macros-not-run = the file has macros, which the checker never runs
in-doubt = { $doubt }; as far as the checker can see, { $seen }
macros-unread = the checker cannot read the macros in { $part }; look at them in Office
