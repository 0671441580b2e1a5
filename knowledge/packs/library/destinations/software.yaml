title: Software
examples:
  - software
  - Adobe
  - software licences
other_questions:
  - "do I lose Office after graduating"
answers:
  instruction:
    - text: The software we offer is listed at {software_url}, with how to get each program. Some can be installed on your own device, and the rest are on library computers.
      examples:
        - how do I get software through the university
        - download SPSS for my laptop
        - install Word and Excel as a student
        - where do I get a Stata licence
        - I need MATLAB for a problem set due tomorrow. Can I put it on my own machine?
        - get AutoCAD
        - SPSS
        - MATLAB
        - sofware download
        - Microsoft Office
        - I need a program for class
        - Hi, my design course starts Monday and the instructor says we can get the apps through the library. I'm not sure what she meant.
        - NVivo
        - so um I need that stats program
        - please how to have licence for the programme
        - student software
        - Final Cut Pro
        - ArcGIS
      follow_ups:
        - how do I get it
        - can I install it on my laptop
        - where do I download it
        - does it work on a Mac
        - I want it on my own computer
        - download link?
        - is there a Windows version
    - text: '{software_adobe}'
      examples:
        - how do I get Adobe Creative Cloud
        - borrow an Adobe licence
        - I need Illustrator on my own computer
        - request Premiere Pro access
        - Hello! I have to lay out a magazine in InDesign this month. How can I get it without buying it?
        - Acrobat Pro to edit a PDF
        - reserve Lightroom
        - Photoshop
        - creative cloud
      follow_ups:
        - what about Adobe
        - and Photoshop
        - how do I request a licence
        - I need Illustrator
        - Creative Cloud?
        - which login do I use for Adobe
    - text: If a program says it is unlicensed or on trial, sign out, restart it and sign in with your university account rather than a personal one. If it still fails, send the error message to {software_contact}.
      examples:
        - Photoshop says my trial has ended
        - SPSS licence code invalid
        - Adobe is asking me to buy a plan
        - Office shows unlicensed product
        - I requested Creative Cloud this morning and nothing has come through. The apps are all still locked.
        - MATLAB installer fails
        - stupid Premiere won't activate
      follow_ups:
        - it isn't working
        - it asks me to pay
        - it won't install
        - I never got the email
        - it says unlicensed
        - my copy is stuck on trial
        - activation error
    - text: To renew a software licence or give it back early, go to {software_url}. Save copies of your work first, as cloud storage may end with the licence.
      examples:
        - renew my Adobe licence
        - extend Creative Cloud for another week
        - return a software licence early
        - my NVivo licence runs out tomorrow
        - cancel my Adobe booking
      follow_ups:
        - can I renew it
        - how do I give it back
        - I need it for longer
        - I'm finished with the licence
        - extending it?
        - will I lose my cloud files when I hand it back
  entity:
    - text: Library computers have {software_installed}. The full list is at {software_url}.
      examples:
        - what software is on the library computers
        - do your PCs have Python and RStudio
        - is there a video editing program I can use
        - which statistics packages are available
        - is Tableau or SolidWorks installed
        - do the library desktops have PowerPoint
      follow_ups:
        - what programs are there
        - what else is installed
        - is it on the library computers
        - do the PCs have R
        - full list?
        - is MATLAB on the machines
  location:
    - text: Specialist software is on the computers {software_location}.
      examples:
        - which computers have Photoshop
        - where can I use SPSS in the library
        - what floor has the machines with GIS software
        - where are the Macs with Logic Pro
      follow_ups:
        - where can I use it
        - which computers
        - which floor
        - where's the lab
        - is it on the second floor
        - I can't find the specialist PCs
  money:
    - text: '{software_cost}'
      examples:
        - is Adobe free for students
        - how much is an SPSS licence
        - do I have to pay for Microsoft 365
        - student discount on software
        - cost of Creative Cloud through the library
      follow_ups:
        - is it free
        - how much is it
        - will I be charged
        - do students pay
        - licence price?
        - any subscription fee
  period:
    - text: '{software_period}'
      examples:
        - how long does an Adobe licence last
        - when does my software licence expire
        - can I keep Photoshop all semester
      follow_ups:
        - how long do I get it for
        - when does it expire
        - can I have it all term
        - is it good for a year
        - licence length?
        - does it run out after the semester
  yesno:
    - text: '{software_remote}'
      examples:
        - can I run lab software from home
        - virtual desktop for SPSS
        - remote into a library computer to use Stata
        - I have a Chromebook and the program is Windows only. Is there a way round that?
      follow_ups:
        - can I use it from home
        - is there remote access
        - what if my laptop can't run it
        - virtual desktop?
        - I can't come to the lab
        - can I run it off campus
    - text: '{software_eligibility}'
      examples:
        - can faculty get an Adobe licence
        - is software available to alumni
        - who qualifies for software licences
        - can part-time students get MATLAB
      follow_ups:
        - who can get it
        - can staff have it
        - what about alumni
        - I'm graduating, do I keep it
        - faculty too?
        - am I eligible
    - text: '{software_install_policy}'
      examples:
        - can I install my own program on a library PC
        - it wants an admin password to install
        - could you add Blender to the lab machines
        - request new software for the library computers
      follow_ups:
        - can I install something myself
        - what if it is not listed
        - can you add it
        - I need one you don't have
        - do I get admin rights
        - requesting a new program?
  person:
    - text: For help with software and licences, write to {software_contact}.
      examples:
        - who manages software licences
        - contact for Adobe problems
        - who can help me install SPSS
        - is there someone who teaches Excel or R
      follow_ups:
        - who can help
        - who do I email
        - who handles that
        - IT contact?
        - I need a person
        - is there a support address
