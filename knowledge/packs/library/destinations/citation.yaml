title: Citing and referencing
examples:
  - citation
  - referencing
  - bibliography help
other_questions:
  - "my source doesn't have a doi"
  - "does common knowledge need a citation"
answers:
  instruction:
    - text: Our citation guides at {citation_url} give examples in APA, MLA, Chicago and other styles. For each source, note its author, date, title, where it was published and its DOI or URL, and keep to one style throughout.
      examples:
        - how do I cite a source
        - is there a referencing guide
        - how do I reference a book chapter
        - citing a YouTube video
        - I used a podcast, a lecture slide and an interview in my project. How do those go in the bibliography?
        - how to cite an image or a government report
        - works cited
        - citing sources
        - citaton question
        - I'm confused about references
        - Hi, my essay is finished apart from the reference list. I always lose marks on it and want to get it right this time.
        - how to make the references in correct form please
        - ugh I hate doing citations
        - style guide for references
        - Vancouver style
        - AMA or IEEE referencing
        - OSCOLA
        - Bluebook citation
        - so uh how do I, you know, credit a source
      follow_ups:
        - how do I cite it
        - is there a guide
        - can I see examples
        - what about a video
        - what details should I note down
        - link to the guides?
        - I need a sample to follow
    - text: 'In APA 7, cite in the text as (Author, year), adding a page number for a quotation. A journal reference runs: Author, A. A. (year). Article title. Journal Title, volume(issue), pages. DOI. More examples are at {citation_url}.'
      examples:
        - APA 7th edition
        - cite a journal article in APA
        - apa in text citation for a direct quote
        - how should an APA reference list look
        - My psych professor is really strict on APA. Where do the year and page number go?
        - APA with three or more authors
      follow_ups:
        - and in APA
        - what about APA 7
        - I need APA format
        - my professor wants APA
        - APA in-text with a page number?
        - how does a journal article look in APA
    - text: 'In MLA 9, cite in the text as (Author page). A book in the Works Cited list runs: Last name, First name. Title. Publisher, year. More examples are at {citation_url}.'
      examples:
        - MLA format
        - cite a novel in MLA
        - mla works cited page layout
        - how do I quote a poem in MLA 9
        - parenthetical citation MLA
      follow_ups:
        - and in MLA
        - what about MLA
        - my class uses MLA
        - MLA 9 please
        - how does a book go in Works Cited
        - is MLA author and page
    - text: Chicago style uses either footnotes with a bibliography or author-date citations, so check which your course wants. Harvard is an author-date style whose details vary between institutions. Examples of both are at {citation_url}.
      examples:
        - Chicago style footnotes
        - Harvard referencing
        - Turabian bibliography
        - can I still use ibid in Chicago
        - how do I Harvard reference a textbook
        - footnotes
      follow_ups:
        - and in Chicago
        - what about Harvard
        - I have to use footnotes
        - we use Harvard
        - Chicago author-date?
        - does Chicago need a bibliography as well as notes
    - text: To cite a web page, give its author or organisation, date, title, site name and URL. With no author, most styles begin with the title; with no date, APA uses n.d. and MLA adds the date you visited.
      examples:
        - how do I cite a website
        - reference with no author
        - the page I'm citing has no date
        - citing an organisation's webpage like the WHO
        - I want to quote something online but nobody's name is on it. What goes in the brackets?
      follow_ups:
        - what if there is no author
        - it has no date
        - and for a website
        - it's just a web page
        - do I put n.d.
        - nobody's named as the writer
    - text: To use a reference manager, install it with its browser and word processor add-ons, save sources as you find them, then insert citations as you write. Most databases also export RIS files that it can import. Set-up and troubleshooting steps are at {citation_managers_url}.
      examples:
        - how do I set up Zotero
        - import references into EndNote
        - Mendeley plugin vanished from Word
        - export citations to BibTeX
        - All my references were in RefWorks and now they won't sync. Can I move them to Zotero?
        - install EndNote on my Mac
      follow_ups:
        - how do I install it
        - does it work with Word
        - how do I import my references
        - it won't sync
        - how do I set up Zotero
        - is there a browser add-on
        - I want to insert them as I write
    - text: Check that your instructor allows AI tools before using one. To cite one, name the tool, its maker, the version, the date and the URL, following the examples for your style at {citation_url}.
      examples:
        - how do I cite ChatGPT
        - referencing generative AI
        - do I have to acknowledge Copilot in my bibliography
        - citation for AI generated text
      follow_ups:
        - what about ChatGPT
        - and if I used AI
        - how about AI output
        - I got it from a chatbot
        - do I have to credit Copilot
        - is generative AI allowed as a source
  entity:
    - text: The library supports {citation_managers} for storing references and building bibliographies. The Cite button in most databases gives a quick citation too, but check it for mistakes.
      examples:
        - which reference manager do you recommend
        - Zotero or EndNote
        - is there a citation generator
        - tool that builds a bibliography automatically
        - app for organising my references
      follow_ups:
        - is there a tool for that
        - which one is best
        - can it be done automatically
        - do you support Mendeley
        - any generator you recommend
        - I want an app to store them all
    - text: Use the citation style that your instructor, department or journal asks for. APA is common in the social sciences, MLA in literature, Chicago in history, and Vancouver or IEEE in medicine and engineering.
      examples:
        - which citation style should I use
        - what referencing style do nurses use
        - APA vs MLA difference
        - my assignment doesn't say which referencing system
      follow_ups:
        - which style do I need
        - what is the difference
        - does it matter which
        - what do historians use
        - my instructor didn't name a style
        - APA or MLA for sociology?
  definition:
    - text: A DOI is a permanent identifier for an article or book, beginning with 10. It is usually on the first page, or you can look it up by title at https://search.crossref.org.
      examples:
        - what is a DOI
        - where do I find an article's DOI
        - is a DOI the same as a URL in a reference
      follow_ups:
        - what is that number
        - where do I get the DOI
        - what's a DOI
        - is it the thing starting with 10
        - can I look up the identifier by title
    - text: Plagiarism is presenting someone else's words or ideas as your own. To avoid it, cite whenever you quote, paraphrase or summarise, and put exact words in quotation marks.
      examples:
        - what counts as plagiarism
        - do I need to cite when I paraphrase
        - how to avoid plagiarising
      follow_ups:
        - do I always have to cite
        - even in my own words
        - is that plagiarism
        - does paraphrasing count as copying
        - when do I need quotation marks
        - I'm scared of plagiarising by accident
  person:
    - text: For help with citations, write to {citation_contact}. {citation_check_policy}
      examples:
        - can someone check my references
        - who helps with APA formatting
        - will a librarian proofread my bibliography
        - who do I ask about EndNote
      follow_ups:
        - can someone check it
        - who can help
        - who do I ask
        - will you proofread my paper
        - I'd like a librarian to look over mine
        - email for help?
  money:
    - text: '{citation_cost}'
      examples:
        - is EndNote free for students
        - does Zotero cost money
        - price of a reference manager
        - do I pay for citation software
      follow_ups:
        - is it free
        - how much does it cost
        - do I need to buy it
        - do students pay for EndNote
        - Zotero price?
        - I don't want to pay for a subscription
