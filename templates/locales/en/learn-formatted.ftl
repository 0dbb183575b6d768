# Tasks on documents and decks.

## Limits and the task file

formatted-too-large = the file has over { $limit } paragraphs, cells and objects, which is more than the program reads
formatted-slide-too-large = one slide has over { $limit } paragraphs, cells and objects, which is more than the program reads
formatted-too-deep = the file's tables, groups or fields are nested more than { $limit } deep
formatted-bad-check = in the check “{ $check }”, “{ $word }” is not understood
formatted-bad-check-hint = name a part, its numbers in the solution, and properties: "paragraph 3 7-9: font size"
formatted-task-file-note = Reword any title or requirement. Each line of checks names parts of the solution by their numbers, and the properties that are compared: delete a property and it is not checked.
formatted-no-sample = the pack has no PDF sample ({ $cause }). Save the solution as a PDF and hand it out with the statement
formatted-note-taste = the overall look and good taste are not judged; add a criterion that you mark yourself (in a task file: kind = "manual")
formatted-walkthrough = The program compares how a work looks, and not how that was done: a style and direct formatting are equal. Lengths have a tolerance, and colours go by their names.

## The statement

formatted-statement =
    { $kind ->
        [deck] Lay the presentation out as required.
       *[document] Lay the document out as required.
    } Any shade of a named colour will do. Aligning with spaces or empty paragraphs, and numbers that are typed, do not count.
formatted-texts = Text to type
formatted-texts-above = it is given above
formatted-rest-as-sample = The rest is as in the sample.
formatted-sentence = { $text }.
formatted-asks = { $subject }: { $phrases }.
formatted-asks-text = { $story } must have this text: { $texts }.
formatted-asks-edit = Change { $old } to { $new }.
formatted-asks-order = The order is { $items }.
formatted-asks-this-order = The effects come in this order.
formatted-asks-removal = Delete { $things }.
formatted-asks-likeness = Make these as in the sample: { $things }.
formatted-asks-intact = The rest of the given text stays whole and unchanged.
formatted-asks-tidy = What no requirement speaks of looks as in the given file, with no other font, size, emphasis, colour or alignment.
formatted-asks-slides = They come in the same order as in the sample.
formatted-slide-count = The number of slides is { $count }.
formatted-title = { $group }: { $topic }
formatted-with-text = with the text { $text }
formatted-asks-new =
    { $count ->
        [0] Add { $subject }.
       *[other] Add { $subject }: { $phrases }.
    }
formatted-accents =
    { $property ->
        [bold] bold words
        [italic] words in italics
        [underline] underlined words
        [script] superscripts and subscripts
        [colour] coloured words
        [highlight] highlighted words
        [font] words in another font
        [size] words of another size
       *[other] words that stand out
    }

## Feedback

formatted-differs = { $place }. Wanted: { $wanted }. Found: { $found }.
formatted-may-differ = { $place }. Wanted: { $wanted }. Found: { $found }. A person will decide whether that is the same.
formatted-text-outside = { $place }: the text that belongs inside is not there.
formatted-not-removed = This was to be deleted: { $place }.
formatted-out-of-order = The order is wrong: { $earlier } must come before { $later }.
formatted-nothing-done = This counts once at least one other requirement is met.
formatted-missing =
    Not found: { $place }.{ $part ->
        [contents] {" "}A typed list does not count: use the References tab.
        [field] {" "}Typed text does not count: insert a field.
        [table] {" "}Tabs and spaces are not a table.
       *[other] {""}
    }

## Places

formatted-quoted = “{ $text }”
formatted-symbol = [the symbol with code { $code }]
formatted-and-more = { $listed } and { $count } more (see the sample)
formatted-except = { $group } (except { $others })
formatted-paragraphs = the paragraphs { $openings }
formatted-words = the words { $words }
formatted-words-in = { $words } in the paragraph { $opening }
formatted-at-words = { $place }, at { $words }
formatted-from-words = { $number } (from { $words })
formatted-beside = ({ $near })
formatted-shapes = shapes { $numbers }
formatted-from-to = from { $first } to { $last }
formatted-slides = slides { $slides }
formatted-on-slide = { $what } on slide { $slide }
formatted-on-slides = { $what } on slides { $slides }
formatted-cell = { $table }, row { $row }, cell { $column }
formatted-effect-of = the animation of { $target }
formatted-picture-file = the picture { $name }
formatted-picture-number = picture { $number }
formatted-picture-other = another picture
formatted-in-margin =
    { $what } { $margin ->
        [Header] in the header
       *[Footer] in the footer
    }
formatted-lines =
    { $table }, { $lines ->
        [row] row
        [rows] rows
        [column] column
       *[columns] columns
    } { $numbers }
thing-file = the file
thing-section = section
thing-slide = slide
thing-paragraph = the paragraph
thing-text = the text
thing-table = the table
thing-cell = the cell
thing-picture = the picture
thing-shape = the shape
thing-chart = the chart
thing-link = the hyperlink
thing-bookmark = the bookmark
thing-note = the note
thing-effect = the animation
thing-contents =
    { $kind ->
        [figures] an automatic table of figures
        [index] an automatic index
        [bibliography] an automatic bibliography
       *[contents] an automatic table of contents
    }
thing-field =
    { $kind ->
        [PAGE] the page number
        [NUMPAGES] the number of pages
        [DATE] a date field
        [SEQ] the automatic number of a caption
        [REF] a cross-reference
        [MERGEFIELD] a merge field
        [XE] an index entry
        [CITATION] a citation
        [FORMULA] a formula field
        [FORMTEXT] a text field of a form
        [FORMCHECKBOX] a check box
        [FORMDROPDOWN] a drop-down list
        [FORMDATE] a date picker
       *[other] a { $kind } field
    }
thing-object =
    { $kind ->
        [smartart] a SmartArt graphic
        [equation] an equation
        [media] a sound or a video
        [comments] a comment
        [effects] shadows and other visual effects
        [design] the ornaments of the slide master
       *[other] an embedded object
    }

## Groups

group-all = all the text
group-body = the body text
group-title = the title
group-subtitle = the subtitle
group-captions = the captions
group-headings = the level { $level } headings
group-header = the header
group-footer = the footer
group-pages = the page
group-slides = all slides
group-slide-titles = the slides' titles
group-cells =
    { $table }{ $row ->
        [first] , first row
        [rest] , rows after the first
       *[all] {""}
    }
group-slide =
    { $what ->
        [shapes] the shapes
        [effects] the animation
       *[texts] the text
    } on slide { $slide }
group-alike =
    { $kind ->
        [list] the list { $opening }
        [several] the paragraph { $opening } and its like
       *[one] the paragraph { $opening }
    }
group-joined =
    { $part ->
        [table] tables
        [cell] tables
        [picture] pictures
        [shape] shapes and text boxes
        [chart] charts
        [effect] animations
        [field] fields
        [paragraph] paragraphs
       *[other] objects
    }
group-others = other { $things }

## Topics

topic-slide-size = slide size
topic-settings = the file's settings
topic-sections = sections
topic-theme = theme
topic-paper = page size and orientation
topic-margins = margins
topic-columns = columns
topic-page = the page's look
topic-numbering = page numbering
topic-running = header and footer settings
topic-layouts = slide layouts
topic-background = background
topic-footers = footers
topic-notes = notes
topic-transitions = transitions
topic-advance = advancing the slides
topic-heading = outline
topic-style = style
topic-font = font
topic-typeface = the text's font
topic-line-spacing = line spacing
topic-alignment = alignment and indents
topic-spacing = spacing
topic-list = kind of list
topic-marker = bullets
topic-tabs = tabs
topic-frame = borders and shading
topic-break = placement
topic-click = what a click does
topic-there = presence
topic-merges = merged cells
topic-borders = borders
topic-place = position
topic-cells = cells
topic-size = size
topic-paint = fill and outline
topic-data = data
topic-labels = labels
topic-start = start
topic-accents = words that stand out
topic-text = text
topic-new-text = new text
topic-section-count = sections
topic-edits = changes to the text
topic-order = order
topic-removal = deletions
topic-slides = the slides and their order
topic-intact = the text is intact
topic-tidy = no stray formatting
topic-likeness = likeness to the sample

## Values

formatted-centimetres = { $value } cm
formatted-points = { $value } pt
formatted-hanging = a hanging indent of { $value }
formatted-area = { $x }% across and { $y }% down the slide
formatted-grid = rows: { $rows }, columns: { $columns }
formatted-margin =
    { $side ->
        [left] left
        [right] right
        [top] top
        [bottom] bottom
        [rest] the rest
       *[all] all
    } { $value }
formatted-tab =
    { $at } ({ $kind ->
        [centre] centred
        [right] right
        [decimal] decimal
       *[left] left
    }{ $leader ->
        [none] {""}
        [dot] , with a dot leader
       *[other] , with a line leader
    })
deck-layout =
    { $kind ->
        [title] Title Slide
        [obj] Title and Content
        [secHead] Section Header
        [twoObj] Two Content
        [twoTxTwoObj] Comparison
        [titleOnly] Title Only
        [blank] Blank
        [objTx] Content with Caption
        [picTx] Picture with Caption
       *[other] { $name }
    }

## Properties, each with its value. `none` means that it is absent or switched off

property-paper = paper size { $value }
property-orientation =
    { $value ->
        [wide] landscape orientation
       *[tall] portrait orientation
    }
property-margins = page margins: { $value }
property-columns = columns: { $value }
property-column-line =
    { $value ->
        [none] no line between the columns
       *[other] a line between the columns
    }
property-page-border =
    { $value ->
        [none] no page border
       *[other] a { $value } page border
    }
property-page-align =
    the page's text { $value ->
        [centre] centred
        [bottom] at the bottom
       *[other] at the top
    }
property-first-number =
    { $value ->
        [none] page numbers that run on
       *[other] page numbers from { $value }
    }
property-number-format =
    page numbers as { $value ->
        [none] 1, 2, 3
        [lowerLetter] a, b, c
        [upperLetter] A, B, C
        [lowerRoman] i, ii, iii
        [upperRoman] I, II, III
        [russianLower] а, б, в
        [russianUpper] А, Б, В
       *[other] { $value }
    }
property-own-first-page =
    { $value ->
        [none] the same header and footer on the first page
       *[other] a different header and footer on the first page
    }
property-own-even-pages =
    { $value ->
        [none] the same odd and even pages
       *[other] different odd and even pages
    }
property-header-distance = the header { $value } from the edge
property-footer-distance = the footer { $value } from the edge
property-hyphenation =
    { $value ->
        [none] no hyphenation
       *[other] automatic hyphenation
    }
property-protection =
    { $value ->
        [none] unrestricted editing
       *[other] restricted editing
    }
property-sections = sections: { $value }
property-slide-size = slide size { $value }
property-slides = slides: { $value }
property-loops =
    { $value ->
        [none] a show that does not loop
       *[other] a show that loops
    }
property-theme =
    { $value ->
        [none] an unnamed theme
       *[other] the theme { $value }
    }
property-layout =
    { $value ->
        [none] no layout
       *[other] the layout “{ $value }”
    }
property-background = a { $value } background
formatted-filled-with =
    { $what ->
        [background] { $picture } as the background
       *[fill] { $picture } as the fill
    }
property-transition =
    { $value ->
        [none] no transition
        [fade] the Fade transition
        [push] the Push transition
        [wipe] the Wipe transition
        [split] the Split transition
        [cut] the Cut transition
        [cover] the Cover transition
        [pull] the Uncover transition
        [dissolve] the Dissolve transition
        [blinds] the Blinds transition
        [checker] the Checkerboard transition
        [randomBar] the Random Bars transition
        [morph] the Morph transition
       *[other] the transition “{ $value }”
    }
property-advances-after =
    { $value ->
        [none] no automatic advance
       *[other] advancing after { $value } s
    }
property-ignores-click =
    { $value ->
        [none] advancing on a click
       *[other] no advance on a click
    }
property-hidden =
    { $value ->
        [none] a slide that is shown
       *[other] a hidden slide
    }
property-footer =
    { $value ->
        [none] no footer
       *[other] the footer { $value }
    }
property-slide-number =
    { $value ->
        [none] no slide number
       *[other] the slide number
    }
property-date =
    { $value ->
        [none] no date
       *[other] the date
    }
property-notes =
    { $value ->
        [none] no notes
       *[other] the notes { $value }
    }
property-font =
    { $value ->
        [none] another font
       *[other] the font { $value }
    }
property-size = size { $value }
property-bold =
    { $value ->
        [none] not bold
       *[other] bold
    }
property-italic =
    { $value ->
        [none] no italics
       *[other] italics
    }
property-underline =
    { $value ->
        [none] no underline
        [double] a double underline
        [wavy] a wavy underline
        [dotted] a dotted or dashed underline
       *[single] an underline
    }
property-strike =
    { $value ->
        [none] no strikethrough
       *[other] strikethrough
    }
property-caps =
    { $value ->
        [all] all caps
        [small] small caps
       *[none] ordinary letters
    }
property-script =
    { $value ->
        [superscript] superscript
        [subscript] subscript
       *[none] ordinary script
    }
property-colour =
    { $value ->
        [none] text of another colour
       *[other] { $value } text
    }
property-highlight =
    { $value ->
        [none] no highlighting
       *[other] { $value } highlighting
    }
property-letter-spacing =
    { $value ->
        [none] normal character spacing
       *[other] character spacing of { $value }
    }
property-role =
    { $value ->
        [title] text in the title placeholder
       *[other] text outside the title placeholder
    }
property-heading =
    { $value ->
        [none] body text and not a heading
       *[other] outline level { $value } (the style Heading { $value })
    }
property-style = the style “{ $value }”
property-align =
    alignment: { $value ->
        [centre] centred
        [right] right
        [justify] justified
       *[left] left
    }
property-left-indent = a left indent of { $value }
property-right-indent = a right indent of { $value }
property-first-line = a first-line indent of { $value }
property-line-spacing =
    { $value ->
        [none] single line spacing
       *[other] line spacing { $value }
    }
property-before = { $value } of space before
property-after = { $value } of space after
property-tabs =
    { $value ->
        [none] no tab stops
       *[other] tab stops at { $value }
    }
property-list =
    { $value ->
        [none] an ordinary paragraph and not a list
        [bullet] a bulleted list
        [decimal] a numbered list (1, 2, 3)
        [lowerLetter] a numbered list (a, b, c)
        [upperLetter] a numbered list (A, B, C)
        [lowerRoman] a numbered list (i, ii, iii)
        [upperRoman] a numbered list (I, II, III)
        [russianLower] a numbered list (а, б, в)
        [russianUpper] a numbered list (А, Б, В)
       *[other] a numbered list ({ $value })
    }
property-level =
    { $value ->
        [none] an ordinary paragraph and not a list
       *[other] list level { $value }
    }
property-marker =
    { $value ->
        [none] no marker
       *[other] the marker { $value }
    }
property-break =
    { $value ->
        [page] a start on a new page
        [column] a start in a new column
       *[none] no break before it
    }
property-drop-cap =
    { $value ->
        [none] no drop cap
       *[other] a drop cap
    }
property-pages =
    { $value ->
        [first] shown on the first page only
        [even] shown on even pages only
       *[none] shown on the ordinary pages
    }
property-grid =
    { $value ->
        [none] an empty table
       *[other] { $value }
    }
property-merges =
    { $value ->
        [none] no merged cells
       *[other] the merged cells { $value } (letters are columns)
    }
property-borders =
    { $value ->
        [none] no borders
        [all] all borders
        [outside] outside borders
        [inside] inside borders
        [horizontal] horizontal borders only
        [top] a top border
        [bottom] a bottom border
        [left] a left border
        [right] a right border
        [top-bottom] top and bottom borders
       *[some] only some borders
    }
property-border-width =
    { $value ->
        [none] no borders
       *[other] borders of up to { $value }
    }
property-border-colour =
    { $value ->
        [none] no borders
       *[other] { $value } borders
    }
property-column-widths = column widths of about { $value }
property-repeats-header =
    { $value ->
        [none] no repeated header row
       *[other] a repeated header row
    }
property-vertical-align =
    the text { $value ->
        [centre] centred
        [bottom] at the bottom
       *[other] at the top
    }
property-direction =
    { $value ->
        [none] horizontal text
       *[other] vertical text
    }
property-picture =
    { $value ->
        [none] another picture
       *[other] { $value }
    }
property-form =
    { $value ->
        [none] text with no visible shape
        [rect] a rectangle or a text box
        [roundRect] a rounded rectangle
        [ellipse] an oval
        [triangle] a triangle
        [rtTriangle] a right triangle
        [diamond] a diamond
        [hexagon] a hexagon
        [line] a line
        [rightArrow] a right arrow
        [leftArrow] a left arrow
        [upArrow] an up arrow
        [downArrow] a down arrow
        [star5] a five-point star
        [heart] a heart
        [cloud] a cloud
        [sun] a sun
        [free] a freeform
        [watermark] a watermark
       *[other] a special form ({ $value })
    }
property-inscription =
    { $value ->
        [none] no inscription
       *[other] the inscription { $value }
    }
property-width =
    { $value ->
        [none] another width
       *[other] a width of { $value }
    }
property-height = a height of { $value }
property-crop =
    { $value ->
        [none] no cropping
       *[other] cropping
    }
property-wrap =
    wrapping: { $value ->
        [square] Square
        [tight] Tight
        [top-bottom] Top and Bottom
        [behind] Behind Text
        [front] In Front of Text
       *[inline] In Line with Text
    }
property-across =
    a place { $value ->
        [centre] in the centre
        [right] on the right
       *[left] on the left
    }
property-area =
    { $value ->
        [none] another place
       *[other] the centre at about { $value }
    }
property-rotation =
    { $value ->
        [none] no rotation
       *[other] a rotation of { $value }°
    }
property-fill =
    { $value ->
        [none] no fill
       *[other] a { $value } fill
    }
property-gradient =
    { $value ->
        [none] no gradient
       *[other] a gradient
    }
property-outline =
    { $value ->
        [none] no outline
       *[other] a { $value } outline
    }
property-chart-kind =
    { $value ->
        [column] a column chart
        [bar] a bar chart
        [line] a line chart
        [pie] a pie chart
        [area] an area chart
        [scatter] a scatter chart
       *[other] a { $value } chart
    }
property-chart-data = the values { $value }
property-chart-title =
    { $value ->
        [none] no chart title
       *[other] the chart title { $value }
    }
property-legend =
    { $value ->
        [none] no legend
       *[other] a legend
    }
property-data-labels =
    { $value ->
        [none] no data labels
       *[other] data labels
    }
property-kind =
    { $value ->
        [footnote] a footnote
        [endnote] an endnote
       *[other] { $value }
    }
property-name =
    { $value ->
        [none] no name
       *[other] the name { $value }
    }
property-levels =
    { $value ->
        [none] no levels
       *[other] levels: { $value }
    }
property-choices =
    { $value ->
        [none] no choices
       *[other] the choices { $value }
    }
property-target =
    { $value ->
        [none] a link that leads nowhere
       *[other] a jump to { $value }
    }
formatted-effect =
    { $preset ->
        [p1] Appear
        [x1] Disappear
        [p2] Fly
        [p3] Blinds
        [p6] Shape
        [p9] Dissolve
        [p10] Fade
        [p14] Random Bars
        [p16] Split
        [p21] Wheel
        [p22] Wipe
        [p26] Bounce
        [p42] Float
        [p53] Zoom
       *[other] of any kind
    }
property-animation =
    { $value ->
        [entr] the entrance effect { formatted-effect }
        [exit] the exit effect { formatted-effect }
        [emph] an emphasis effect
        [path] a motion path
       *[other] playing of media
    }
property-start =
    start: { $value ->
        [with] With Previous
        [after] After Previous
       *[click] On Click
    }
property-trigger =
    { $value ->
        [none] no trigger
       *[other] the trigger: { $value }
    }
property-click =
    { $value ->
        [none] a click that does nothing
        [effect] a click that plays an animation
        [end] a click that ends the show
        [program] a click that runs a program
       *[other] a click that leads to { $value }
    }
property-after-word =
    { $value ->
        [none] a place at the start of a paragraph
       *[other] a place after the word { $value }
    }
formatted-near =
    a place { $part ->
        [field] in the paragraph
        [note] in the paragraph
        [bookmark] in the paragraph
        [link] in the paragraph
        [contents] after the paragraph
        [table] after the paragraph
       *[other] by the paragraph
    } { $opening }
property-near =
    { $value ->
        [none] a place at the start of the document
       *[other] a place by { $value }
    }
