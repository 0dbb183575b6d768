# The slide player.

deck-too-many-slides = the deck has more than the limit of { $limit } slides
deck-in-doubt = try this in PowerPoint, because it depends on { $doubt }; possibly { $fault }
deck-doubt-shielding = whether a shape with no action keeps a click from those under it
deck-doubt-remembering = whether a link starts a slide's animations again
deck-doubt-hidden-run = whether one hidden slide advances to the next hidden one
deck-doubt-foreign = a click runs a macro or a program, which the checker never does
search-cut-short = the file has more states than the checker can try
document-doubt-fields = the checker cannot update some of the fields ({ $fields }), so try this in Word
deck-doubt-unfilled = whether a shape with no fill takes a click inside its outline
