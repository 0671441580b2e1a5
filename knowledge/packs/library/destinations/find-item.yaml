title: Finding a book or other item
examples:
  - find a book
  - catalogue
  - catalog search
answers:
  instruction:
    - text: Search the catalogue at {catalogue_url} by title, author, subject or ISBN. Each record shows where the item is kept and whether it is available.
      handler: find_named_item
      examples:
        - how do I search the catalogue
        - how can I tell if the library owns a book
        - how do I look something up by ISBN
        - I've never used the library search and there are so many boxes. How do I find one particular book?
        - I'm looking for a book
        - need help locating a title
        - serch for book
        - OPAC
        - looking for a movie
        - do you have this book
        - I am search one book please
        - um there's this novel I'm after
        - I should like to ascertain whether you hold a particular work.
        - Hi, a friend recommended something to me and I'd rather not buy it. Can I check if it's in your collection?
        - book lookup
      follow_ups:
        - how do I search
        - how do I look it up myself
        - how does the catalogue work
        - can I search by ISBN
        - link to the search page?
        - I'd like to browse on my own
    - text: To find a particular article, search for its title in quotation marks at {catalogue_url}. If it does not appear, search for the journal and go to the year and issue.
      handler: find_named_item
      examples:
        - how do I find an article from its citation
        - I have a DOI and need the paper
        - looking for the article "The Strength of Weak Ties" by Granovetter
        - My professor mentioned a 1953 paper by Watson and Crick in Nature. Can you help me get the full text?
        - Varnholt, K. (2014). Sediment memory in tidal flats. Coastal Processes Review, 22(3), 114-131.
        - Can you find this? Oskerby & Tullane, 2009, Wage stickiness in family firms, J. Applied Labour Studies 17
        - 'Hi I need this article: "Sleep debt and moral judgment in nurses" 2018'
        - doi 10.5555/jqe.2016.0412 can you help me find this paper
        - Hello, I need volume 41 issue 2 of Journal of Marriage and Family
        - looking for the March 1987 issue of Scientific American
        - Quenby et al. Protein folding under shear. Biophys Lett 2020;8:44-52
        - "I have a citation but can't find the article: Parking and the Postwar City, Urban Pasts 12"
        - my professor cited The Strength of Weak Ties, where's the full text
        - Do you have The Lancet vol 372, pages 1100-1108
        - 'article called Opening Hours: Time and Retail Labour, can you find it'
        - 'Pellisor, A., "Fines as Prices Revisited," Law & Incentives Q. 5 (2011): 33'
        - I'm trying to get the paper Attention Is All You Need
        - Tessandri J (2021) Microplastics in alpine snow. Env Transport 14:207 pdf anywhere?
        - Would you have the winter 2003 issue of Granta
      follow_ups:
        - what about an article
        - it's a journal paper
        - I only have the DOI
        - I have a citation for a paper
        - should I search the journal name instead
        - specific volume and issue?
    - text: If an item is not where the catalogue says, check the nearby shelves and reshelving carts, then ask at the service desk. If the library does not own it, try an interlibrary loan.
      handler: find_named_item
      examples:
        - the book isn't on the shelf
        - catalog says available but I can't find it
        - there's a gap where the book should be
        - I've been up and down the same aisle for twenty minutes. The computer says it's here and it just isn't.
        - Hi, the catalog lists Orientalism as available but I can't see it on the shelf
        - Sorry to bother you, I can't locate Studies in Medieval Dyeing vol. 3
      follow_ups:
        - it's not there
        - I can't find it
        - what if it's missing
        - there's a gap on the shelf
        - could it be on a cart
        - I looked and it's gone
  entity:
    - text: You can search for that by title, author, subject or ISBN in the catalogue at {catalogue_url}, which shows the copies and where they are.
      handler: find_item
      examples:
        - do you have Pride and Prejudice
        - I'm looking for Things Fall Apart by Chinua Achebe
        - books by Toni Morrison
        - search for The Great Gatsby
        - anything by Haruki Murakami
        - ISBN 9780141439518
        - find 1984 by Orwell
        - have you got Frankenstein
        - books about astronomy
        - does the library own A Brief History of Time
        - harry poter and the goblet of fire
        - One Hundred Years of Solitude
        - any Agatha Christie novels
        - do u have the film Casablanca on DVD
        - I need Silent Spring by Rachel Carson
        - look up isbn 0-06-112008-1
        - show me books on the Roman Empire
        - Hello, my book club picked The Remains of the Day this month. Is that something you carry?
        - poetry by Maya Angelou
        - is The Structure of Scientific Revolutions in your collection
        - please I want book Crime and Punishment of Dostoevsky
        - got any cookbooks
        - trying to get hold of Invisible Man, the Ralph Ellison one
        - search author Ursula K. Le Guin
        - Hi there, I just saw the play and now I want to read it. Do you have Death of a Salesman?
        - 'title: Guns, Germs, and Steel'
        - I'd like to watch Spirited Away, do you have it
        - graphic novels like Maus or Persepolis
        - score of Beethoven's Ninth Symphony
        - Good evening. I need chapter four of Orientalism by Edward Said for an essay. Does the library have the book?
        - books on machine learning
        - do you have Beloved
        - Do you have The Road?
        - do you have Salt, Fat, Acid, Heat
        - do you have Gone Girl
        - Do you have Spirited Away
        - do you have The Hours
        - do you have The Return of the King
        - Do you have A Room of One's Own?
        - do you have Parasite
        - do you have Thinking, Fast and Slow
        - do you have Watchmen
        - do you have The Help
        - do you have Silent Spring
        - Do you have Holes
        - do you have Moneyball
        - do you have Things Fall Apart
        - do you have Call Me by Your Name
        - do you have Invisible Cities
        - do you have Educated
        - do you have The Color of Law
        - Hi, I'm looking for a copy of Middlemarch, any edition
        - Good morning, my advisor mentioned Imagined Communities. Is it in the collection?
        - I need Discipline and Punish in English translation
        - trying to find Cien años de soledad in Spanish
        - looking for the score of The Rite of Spring
        - My book club picked Pachinko, got it?
        - Do you own the documentary Paris Is Burning
        - I'm after the play A Raisin in the Sun
        - hello, Gray's Anatomy, the book not the show
        - need the DSM-5, is there a print copy
        - Persepolis volume 2?
        - hi do u guys have the hunger games
        - I'd like to watch Seven Samurai this weekend if you own it
        - Looking for Goodnight Moon for my early childhood class
        - Hi! The Structure of Scientific Revolutions, 4th edition?
        - checking whether you carry Braiding Sweetgrass
        - Can you locate Capital in the Twenty-First Century for me
        - is the film Office Space in your collection
        - I want to read Death of a Salesman before Thursday
        - Hi, seeking The Printing Press as an Agent of Change
        - 'Drevlin, M. Borrowed Tongues: Creole and Empire. 1998. Do we have it?'
        - Need chapter 6 of Handbook of Arid Soil Ecology
        - ISBN 9780000417329 is this in the library
        - Hi, PhD student here, tracking down Marrowick 1976, Kinship on the Salt Road
        - "\"Renewal and Ruin in Baroque Naples\" is the title, I don't know the author"
        - Good afternoon. Does the library hold Proceedings of the 9th Symposium on Bridge Fatigue?
        - 'found this in a bibliography: Ulvane, Grammar of Highland Quechua, 2nd ed.'
        - hi, a novel about a butler, Remains of something?
        - The Immortal Life of Henrietta Lacks
        - Pedagogy of the Oppressed 50th anniversary edition
        - I need the Norton edition of Frankenstein
        - Got the album Kind of Blue on CD?
      follow_ups:
        - what about Emma
        - do you have Beloved too
        - try Moby Dick
        - anything by Dickens
        - search for Dracula instead
        - and books on gardening
        - how about Jane Eyre
        - got any Toni Morrison
        - now look up 1984
    - text: To see more by the same author, select the author's name in the item's record at {catalogue_url}.
      handler: find_item
      examples:
        - what else did the author of Dune write
        - more books by the same author
        - other novels by whoever wrote Rebecca
        - anything else from the writer of Sapiens
        - other titles by the person behind The Hobbit
        - show further works by this writer
        - same author as Middlemarch please
        - I loved The Kite Runner and finished it in two days. Do you have more by its author?
      follow_ups:
        - what else did she write
        - anything else by him
        - more by that author
        - did they write others
        - other books by her
        - does he have more titles
        - same writer, different book
        - I'd like the rest of her novels
    - text: The full list of results is in the catalogue at {catalogue_url}, where you can narrow it by format, date or language.
      handler: find_item
      examples:
        - show more search results
        - next page of books
        - list the rest of the titles
        - any more matches in the catalogue
        - see all the catalog hits
        - more titles please
        - load further results
        - none of those books is right, show me others
      follow_ups:
        - more
        - any others
        - next
        - show me the rest
        - what else is there
        - keep going
        - next page
        - is that all of them
        - I want the full results
  person:
    - text: An item's author is shown under its title in the catalogue at {catalogue_url}.
      handler: find_item
      examples:
        - who wrote Wuthering Heights
        - who is the author of The Color Purple
        - author of Brave New World
        - who's Catch-22 by
        - whos the writer of Dracula
        - which novelist wrote White Teeth
        - name the author of The Selfish Gene
        - I can remember the title, The Road, but not the name on the cover. Who wrote it?
        - Who wrote The Left Hand of Darkness and do we have it
      follow_ups:
        - who wrote it
        - who's the author
        - who is it by
        - by whom
        - who wrote the second one
        - author?
        - whose book is that
        - I need the writer's name
    - text: Staff at the service desk, {desk_location}, can help you track down an item. You can also call {desk_phone}.
      handler: find_named_item
      examples:
        - who can help me find a book in the stacks
        - who do I report a missing book to
        - who fetches books from storage
        - who can identify a novel if I only remember the plot
      follow_ups:
        - who can help me find it
        - can someone show me
        - who do I ask
        - I need a hand tracking it down
        - could staff look for me
        - number to ring?
  date:
    - text: An item's year of publication and edition are in its record at {catalogue_url}.
      handler: find_item
      examples:
        - when was Jane Eyre published
        - what year did Beloved come out
        - publication date of The Hobbit
        - how old is your edition of Ulysses
        - year of Silent Spring
        - when did Orwell publish Animal Farm
        - what year is the library's copy of Cosmos
        - I need to know if your Gray's Anatomy is recent. What year is it from?
      follow_ups:
        - when was it published
        - what year
        - how old is it
        - when did it come out
        - what year is that edition
        - publication date?
        - is it the latest edition
        - is that a recent one
  location:
    - text: An item's floor and call number are in its record at {catalogue_url}. {find_shelf_guide}
      handler: find_item
      examples:
        - where is Moby Dick shelved
        - call number for The Odyssey
        - which floor is Hamlet on
        - shelfmark of Leviathan
        - where are the philosophy books
        - what shelf has To Kill a Mockingbird
        - where do I find QA76.73
        - where's the fiction section
        - I'm in the library now with five minutes to spare. Which aisle do I go to for The Handmaid's Tale?
        - Hi there, call number for The Selfish Gene please
        - where would I find Leaves of Grass
      follow_ups:
        - where is it
        - which shelf
        - what's the call number
        - what floor is it on
        - where can I find that one
        - shelf location?
        - is it upstairs
        - mine starts with Q, which floor
  yesno:
    - text: The catalogue at {catalogue_url} shows how many copies of an item there are and which are available. If all are out, you can place a hold.
      handler: find_item
      examples:
        - is Dune available right now
        - is The Catcher in the Rye checked out
        - how many copies of Macbeth do you have
        - any copies of Educated left
        - is Little Women on the shelf
        - when is Normal People due back in
        - is there a free copy of Lolita in
        - I don't want to come across town for nothing. Is Don Quixote actually in at the moment?
        - Hello! Is Casablanca available on DVD?
        - hey is Dune checked out right now
        - Is Introduction to Algorithms in the stacks?
        - Is season one of The Wire on the shelf
        - 'Hi! two books: Evicted and Nickel and Dimed. Are either in?'
      follow_ups:
        - is it available
        - is it in
        - how many copies
        - is it checked out
        - any left
        - when will it be back
        - has someone got it out
        - are all the copies on loan
        - on the shelf right now?
    - text: If the library has an e-book, audiobook or streaming version, its record at {catalogue_url} has an online link. Use {find_online_filter} to see only those.
      handler: find_item
      examples:
        - is there an ebook of The Second Sex
        - can I read Walden online
        - do you have Becoming as an audiobook
        - is Citizen Kane available to stream
        - Can I stream Do the Right Thing through the library?
        - is there an ebook of The Body Keeps the Score
        - Any audiobook of Born a Crime?
      follow_ups:
        - is there an ebook
        - can I read it online
        - what about audio
        - can I stream it
        - digital copy?
        - I'd rather listen to it
  definition:
    - text: A call number, or shelfmark, is an item's address on the shelves, printed on its spine. The library uses {find_classification}, which keeps books on one subject together.
      handler: find_named_item
      examples:
        - what is a call number
        - how do I read a shelfmark
        - do you use Dewey or Library of Congress
        - what do the letters on the spine label mean
      follow_ups:
        - what does that number mean
        - how do I read it
        - what's a call number
        - what's a shelfmark
        - do you use Dewey
        - I don't understand the letters on the spine
