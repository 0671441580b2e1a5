title: Copyright and publishing
examples:
  - publishing
  - copyright
  - open access
other_questions:
  - "get a DOI for my dataset"
  - "is depositing in the repository free"
  - "what does article processing charge mean"
  - "what is an institutional repository"
answers:
  instruction:
    - text: The library advises on copyright, open access and where to publish, and runs the university's repository. Start with the guides at {publishing_url}, or write to {publishing_contact}.
      examples:
        - does the library help with getting published
        - how do I make my article open access
        - publishing support for researchers
        - my funder requires open access, what do I do
        - Our grant comes with a public access mandate and the paper was just accepted. Where do we begin?
        - I'd like to start a student journal
        - scholarly communication
        - copywrite question
        - I want to publish my research
        - OA support
        - Hello, I've finished my first paper and my advisor says the library helps authors. I don't really know what to ask for.
        - intellectual property in academic work
        - I want publish article in journal, need advice
        - author services
        - open educational resources
      follow_ups:
        - how does that work
        - where do I start
        - is there a guide
        - what are my options
        - what support do you offer
        - I'm new to all this
        - link to the guides?
    - text: To add your work to the repository, sign in at {publishing_repository_url} and upload it with its details. Many publishers allow the accepted manuscript but not their final PDF, so check your agreement first.
      examples:
        - deposit a paper in the repository
        - upload my conference poster to the university repository
        - which version of my article can I self-archive
        - can I post my published paper on ResearchGate
        - share my accepted manuscript
        - institutional repository
        - preprints
      follow_ups:
        - how do I deposit it
        - which version can I upload
        - I want to upload my paper
        - is the accepted manuscript ok
        - self-archiving steps?
    - text: To correct, replace or remove something in the repository, send its link and your reason to {publishing_contact}.
      examples:
        - remove my article from the repository
        - wrong file on my repository record
        - takedown request for my work
        - my name is misspelt in the institutional repository
      follow_ups:
        - can I take it down
        - how do I correct it
        - can I replace the file
        - I uploaded the wrong version
        - please remove my paper
        - there's a typo in the record
    - text: To reuse someone else's work, check whether its licence or a copyright exception covers your use; if not, ask the rights holder in writing. The guide at {publishing_url} has general information, which is not legal advice.
      examples:
        - do I need permission to reuse a figure
        - can I put a copyrighted photo in my article
        - is it legal to show a film at our club
        - may I post a book chapter on Canvas for my students
        - I want to use thirty seconds of a pop song in a video. Will I get into trouble?
        - how do I get copyright clearance
        - find images I'm free to reuse
        - so, um, rights and permissions stuff
      follow_ups:
        - do I need permission
        - how do I get permission
        - what if it is for teaching
        - I want to use someone's figure
        - do I write to the rights holder
        - reusing a photo?
    - text: An ORCID iD is a free identifier that ties your publications to you; register at https://orcid.org. For help with author profiles, citation counts and journal metrics, write to {publishing_contact}.
      examples:
        - set up an ORCID
        - how do I find my h-index
        - look up a journal's impact factor
        - citation counts for my tenure file
        - research impact
      follow_ups:
        - what about ORCID
        - how do I measure impact
        - and my h-index
        - I need a researcher ID
        - citation counts?
        - can you help with my author profile
  money:
    - text: Open access charges vary by journal, from nothing to several thousand dollars. {publishing_funding}
      examples:
        - will the library pay my APC
        - open access fund
        - how much does it cost to publish open access
        - The journal has invoiced me 3000 dollars in processing charges. Is there any help with that?
      follow_ups:
        - how much is it
        - is there funding
        - who pays the fee
        - I can't afford the APC
        - how much does the fund cover
        - grant for the charges?
  entity:
    - text: We have open access agreements with {publishing_agreements}. Check your journal and eligibility at {publishing_url} before you submit.
      examples:
        - which publishers have read and publish deals with us
        - transformative agreements list
        - is Wiley covered by an open access agreement
        - journals where our authors get fee waivers
      follow_ups:
        - which publishers
        - is my journal covered
        - what agreements are there
        - is Wiley included
        - any deal with Springer
        - I'm submitting to a Cambridge journal
  definition:
    - text: Open access means that research is free for anyone to read online. Gold open access is published that way by the journal, often for a fee; green means that you share a copy in a repository.
      examples:
        - what is open access
        - green versus gold OA
      follow_ups:
        - what does that mean
        - what is green open access
        - what is the difference
        - gold versus green?
        - does it mean free to read
        - I don't know the term
    - text: Fair use, or fair dealing in some countries, allows limited use of copyrighted work without permission for purposes such as study, criticism and teaching. It depends on your purpose, the kind of work, how much you use and the effect on its market.
      examples:
        - what is fair use
        - explain fair dealing
        - does educational use count as fair use
        - four factors of copyright
      follow_ups:
        - is that fair use
        - what counts as fair
        - how much can I use
        - what's fair dealing
        - is quoting for criticism exempt
        - explain the study exception
    - text: A Creative Commons licence lets others reuse a work on set terms. BY requires credit, NC bars commercial use, ND bars sharing adaptations and SA requires adaptations to carry the same licence.
      examples:
        - what does CC BY mean
        - which Creative Commons licence should I pick
        - CC BY-NC-ND explained
        - how do open licences work
        - Creative Commons
      follow_ups:
        - which licence should I choose
        - what does NC mean
        - what are those licences
        - CC BY?
        - what's share alike
        - does ND stop adaptations
  quality:
    - text: To judge a journal, see whether you know its articles and editors, whether its fees and peer review are clearly explained, and whether it is indexed in your field. The checklist at https://thinkchecksubmit.org helps you spot predatory ones.
      examples:
        - is this journal predatory
        - how do I choose a journal to submit to
        - A publisher I've never heard of emailed asking for my manuscript. Is it a scam?
        - reputable places to publish my paper
      follow_ups:
        - is it legitimate
        - is that a good journal
        - how can I tell
        - it might be predatory
        - they emailed me out of the blue
        - how do I vet one
  yesno:
    - text: Authors usually start out owning the copyright in their work, though an employer's or funder's rules may apply. Publishing contracts often transfer it, so read yours and ask to keep the rights you need before you sign.
      examples:
        - do I own the copyright in my paper
        - should I sign a copyright transfer agreement
        - author rights retention
        - can I reuse my own published article
      follow_ups:
        - do I keep my rights
        - who owns it
        - should I sign it
        - the contract transfers everything
        - is it still mine afterwards
        - could my funder own it
  period:
    - text: Copyright generally lasts {publishing_copyright_term}, after which a work is in the public domain. Older works and other countries can follow different rules.
      examples:
        - how long does copyright last
        - when does a book enter the public domain
        - is a photo from 1920 still in copyright
        - copyright term after an author dies
      follow_ups:
        - how long does it last
        - when does it expire
        - is it public domain yet
        - the author died in 1940
        - is it life plus 70
        - length of protection?
  person:
    - text: For copyright, open access and repository questions, write to {publishing_contact}.
      examples:
        - who can advise me on copyright
        - open access contact
        - who manages the repository
        - can somebody look over my publishing contract
      follow_ups:
        - who can I ask
        - who handles that
        - is there an expert
        - contact email?
        - I'd like to talk it over with someone
        - is there a specialist librarian
