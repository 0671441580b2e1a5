# Local facts for the library pack. All of this is model-written demonstration data for an institution that
# does not exist: replace every value with your own before the public sees it.
# Answers use a fact as {name}, and so can other facts. A value that ends in a full stop stands as a sentence;
# any other completes a sentence in destinations/. Quote a value that starts with { or holds a colon and a space.

# Core facts
library_name: Example University Library
library_url: https://library.example.edu
account_url: "{library_url}/account"
catalogue_url: "{library_url}/catalogue"
desk_phone: 555-0100
desk_email: library@example.edu
scope: library questions such as hours, borrowing, printing and research
contact: For {library_name}, call {desk_phone} or write to {desk_email}.
emergency_number: "911"
crisis_line: You can call or text 988 at any hour to reach a crisis counsellor.

# Address, hours and loans
desk_location: on the ground floor, facing the entrance
address: 1 College Road, Exampleton
hours_weekdays: 8 am to 10 pm
hours_saturday: 10 am to 6 pm
hours_sunday: noon to 8 pm
loan_period: 28 days
loan_limit: "30"
renewal_limit: "3"
fine_per_day: $0.25
hold_shelf_period: 7 days

# Accessibility
access_services: book fetching, longer loans and accessible formats
access_url: "{library_url}/accessibility"
access_contact: access@example.edu
access_fetch: Staff can fetch items from the shelves for you. Ask at the service desk or write to {access_contact}.
access_building: The main entrance is step-free, and lifts reach every floor.
access_toilets: on every floor, beside the lifts
access_parking: beside the main entrance
access_technology: screen readers, magnifiers, hearing loops and adjustable desks
access_animals: Guide dogs and other service animals are welcome throughout the library.
access_sensory: There is a low-stimulation room with dimmable lights on the third floor.
access_eligibility: Anyone can ask for help without proof. For accessible formats and longer loans, register with the disability office.
access_cost: Disability support and accessible formats are free.
access_turnaround: 5 to 10 working days

# Borrowing
borrowing_points: a self-service machine or the service desk
borrowing_ebook_policy: Most open in a browser, and some download for 14 days to a phone or tablet, though not to a Kindle.
borrowing_media_period: 7 days
borrowing_extended_policy: Graduate students and faculty can borrow books for a whole term.
borrowing_price: nothing with a library card
borrowing_lendable: books, DVDs, music scores and equipment
borrowing_library_only: reference books, print journals and rare materials
borrowing_id_needed: your university ID or library card
borrowing_proxy_policy: Someone else can borrow for you once you name them as your proxy at the service desk.

# Citation
citation_url: "{library_url}/citing"
citation_managers_url: "{library_url}/citing/managers"
citation_managers: Zotero, EndNote and Mendeley
citation_contact: "{research_contact}"
citation_check_policy: Librarians can check a sample of your references, but do not proofread whole papers.
citation_cost: Zotero and Mendeley are free, and EndNote is free for current students and staff.

# Course reserves
reserves_url: "{library_url}/reserves"
reserves_location: at the service desk
reserves_request_url: "{library_url}/reserves/request"
reserves_processing_time: 5 working days
reserves_loan_period: 3 hours
reserves_price: nothing
reserves_fine: $1 an hour
reserves_limit: "2"
reserves_overnight_policy: A course reserve borrowed in the last 3 hours before closing can go home until an hour after we next open.
reserves_renewal_policy: Course reserves cannot be booked ahead, but can be renewed once at the desk if nobody is waiting.
reserves_contact: reserves@example.edu

# Databases
databases_url: "{library_url}/databases"
databases_link_button: Find Full Text
databases_general: Academic Search Complete or JSTOR
databases_health: PubMed, CINAHL or PsycINFO
databases_science: Web of Science or IEEE Xplore
databases_business: Business Source Complete or IBISWorld
databases_law: HeinOnline or Nexis Uni
databases_media: Kanopy, Naxos Music Library and Artstor
databases_journals_url: "{library_url}/journals"
databases_eligibility: Current students and staff can use the databases anywhere. Alumni and visitors can use most of them inside the library.
databases_cost: The databases are free for current students and staff.
databases_contact: "{research_contact}"
databases_count: about 300

# Directions
directions_landmark: opposite the student union
directions_map_url: "{library_url}/map"
directions_parking: the visitor garage on College Road
directions_bikes: beside the main entrance
directions_entrance: on College Road, facing the student union
directions_parking_price: $2 an hour, and is free after 6 pm and at weekends
directions_transit: bus 10 or 22 to the University Library stop
directions_driving: follow the signs for the main campus and turn into College Road
directions_distance: in the middle of campus, about a mile from the railway station
directions_travel_time: about 10 minutes by bus or 20 on foot from the railway station
directions_parking_limit: up to 8 hours
directions_parking_contact: the campus parking office on 555-0110

# Donations
donation_contact: gifts@example.edu
donation_suggest_url: "{library_url}/suggest"
donation_money_url: "{library_url}/give"
donation_accepted: We accept scholarly books and local history in good condition, but not old textbooks, magazines or damaged items.
donation_unwanted: Gifts that fit the collection go on the shelves, and the rest are sold or recycled.
donation_location: the service desk
donation_hours: from 9 am to 5 pm on weekdays
donation_collection: We can collect large agreed donations locally; write to {donation_contact} to arrange it.
donation_receipt: We give a receipt on request, but cannot value a gift or give tax advice.
donation_suggest_eligibility: Any student or member of staff can suggest a purchase.
donation_decision_period: within a week
donation_order_period: 2 to 4 weeks
donation_cost: We do not pay for used books, and suggesting a purchase is free.

# Equipment
equipment_desk: the service desk
equipment_url: "{library_url}/equipment"
equipment_reserve_policy: You can book up to 14 days ahead.
equipment_items: laptops, tablets, cameras, microphones, headphones and calculators
equipment_chargers: USB-C, Lightning and common laptop chargers
equipment_loan_period: 3 days, or 4 hours for chargers and headphones
equipment_cost: Borrowing equipment is free.
equipment_late_fee: $5 a day
equipment_damage_fee: the cost of repair or replacement
equipment_eligibility: Only current students and staff can borrow equipment. Laptops and cameras can go home with you.
equipment_renewal: You can renew equipment once at {account_url} if nobody has booked it.
equipment_limit: up to 3 pieces of equipment at a time
equipment_contact: equipment@example.edu

# Events
events_url: "{library_url}/events"
events_booking_policy: Workshops need a booking, while most talks also take walk-ins.
events_contact: events@example.edu
events_tours: Library tours leave from the service desk on Wednesdays at 2 pm in term. Book at {events_url}.
events_notice: 2 weeks' notice
events_workshops: literature searching, citing, data skills and 3D printing
events_exhibitions: The ground-floor gallery is open whenever the library is.
events_season: Most take place on weekdays in term.
events_cost: Library events and workshops are free.
events_location: in the ground-floor events room
events_eligibility: Talks and exhibitions are open to everyone, while workshops are for students and staff.
events_online: Many events are streamed and recorded, and the links are at {events_url}.
events_length: Workshops and talks last about an hour, and tours 30 minutes.

# Facilities
facilities_summary: quiet and group study areas, a cafe, lockers and a prayer room
facilities_map_url: "{library_url}/floors"
facilities_toilets: on every floor, beside the lifts
facilities_cafe: a cafe and vending machines on the ground floor, and water fountains on every floor
facilities_quiet: on the third and fourth floors
facilities_talking: on the ground and second floors
facilities_lockers: on the ground floor, behind the cafe
facilities_power: at most desks on every floor
facilities_prayer_policy: There is a prayer and meditation room on the third floor, open to everyone.
facilities_food_policy: Cold snacks and drinks with lids are allowed, except in Special Collections. Please eat hot food in the cafe.
facilities_conduct_policy: Children are welcome with an adult. Smoking, vaping and pets other than service animals are not allowed.
facilities_lost_period: 30 days
facilities_locker_price: nothing for day use

# Finding an item
find_shelf_guide: Call numbers A to P are on the third floor, and Q to Z on the fourth.
find_online_filter: the Available Online filter
find_classification: the Library of Congress classification

# Fines
fines_maximum: $10
fines_lost_price: its replacement cost plus a $10 fee
fines_damage_price: the cost of repair, or of replacement if it cannot be mended
fines_payment_methods: debit and credit cards, and cash in person
fines_appeal_period: 30 days
fines_grace_policy: Standard loans have 2 days' grace before fines start. Course reserves and equipment have none.
fines_due: within 30 days
fines_replacement_policy: We accept a new copy of the same edition in place of a lost book. If you find it within 90 days, we refund the replacement cost.
fines_block_threshold: $25
fines_unpaid_policy: Charges unpaid after 90 days go to the university's billing office.

# Holds
holds_notice: by email
holds_pickup: the hold shelf beside the service desk
holds_ready_time: 1 working day
holds_price: nothing
holds_limit: "15"
holds_proxy_policy: Someone you name as your proxy at the service desk can collect a hold for you. Holds are collected from the main library only.

# Hours
hours_url: "{library_url}/hours"
hours_holiday_policy: The library is closed on public holidays and from 24 December to 1 January.
hours_vacation: 9 am to 5 pm, Monday to Friday
hours_exams: 8 am to 2 am every day
hours_desk: from opening until 30 minutes before closing
hours_overnight_policy: The library is not open 24 hours. Its longest hours are in exam periods, {hours_exams}.
hours_last_entry: 15 minutes

# Interlibrary loan
ill_url: "{library_url}/ill"
ill_contact: ill@example.edu
ill_article_time: 1 to 3 working days
ill_book_time: 1 to 2 weeks
ill_loan_period: 4 to 6 weeks
ill_download_period: 30 days
ill_price: nothing for students and staff
ill_late_price: $1 a day
ill_eligibility: current students, faculty and staff
ill_limit: "20"
ill_materials: books, articles, chapters, theses and DVDs

# Jobs
jobs_url: "{library_url}/jobs"
jobs_contact: library-jobs@example.edu
jobs_student_roles: shelving, desk work and scanning
jobs_documents: a CV, a short cover letter and your availability
jobs_student_pay: $16 an hour
jobs_student_hours: 8 to 15 hours a week, arranged around classes
jobs_hiring_season: in August and January
jobs_response_time: 3 weeks
jobs_eligibility: all enrolled students who are allowed to work on campus
jobs_volunteer_policy: We take volunteers for events and archive projects; write to {jobs_contact}.
jobs_internship_policy: We offer a few internships and placements each term, listed at {jobs_url}.
jobs_interview_location: in the library offices or by video call

# Library card
card_student_policy: For students and staff, the university ID is also the library card.
card_url: "{library_url}/join"
card_replacement_policy: The service desk can arrange a replacement for {card_replacement_price}.
card_eligibility: students, staff, alumni and local residents aged 18 or over
card_alumni_policy: Alumni can get a free card to borrow books and use most databases inside the library.
card_visitor_policy: Everyone is welcome to visit and read in the library without a card.
card_price: nothing for students, staff and alumni, and $40 a year for others
card_replacement_price: $10
card_documents: photo ID and proof of address
card_validity: as long as you study or work here, or a year at a time for others
card_wait: in about 10 minutes at the service desk

# Makerspace
maker_url: "{library_url}/makerspace"
maker_file_formats: an STL or OBJ file
maker_studio_kit: microphones, cameras, lights and editing software
maker_contact: makerspace@example.edu
maker_equipment: 3D printers, a laser cutter, sewing machines and a recording studio
maker_materials: We stock PLA filament, plywood and acrylic. Staff must approve any material that you bring.
maker_cost: The makerspace is free apart from materials. 3D printing costs $0.10 a gram.
maker_location: on the ground floor, past the cafe
maker_hours: 10 am to 6 pm, Monday to Friday
maker_turnaround: 2 to 4 working days
maker_eligibility: All students and staff can use the makerspace. The laser cutter needs a 30-minute induction first.

# My account
myaccount_credentials: your university login or your card number and PIN
myaccount_reset: choose "Forgot password" at {account_url} or call {desk_phone}
myaccount_details: open your profile at {account_url} or write to {desk_email}
myaccount_number_location: under the barcode on your card
myaccount_history_policy: We keep your borrowing history only if you turn it on at {account_url}.
myaccount_reminder_policy: We email a reminder 3 days before an item is due. You can add text reminders at {account_url}.
myaccount_lifetime: for as long as your library card is valid

# Newspapers
newspapers_titles: the New York Times, the Wall Street Journal and the Financial Times
newspapers_url: "{library_url}/news"
newspapers_contact: "{remote_contact}"
newspapers_database: Nexis Uni
newspapers_archives: ProQuest Historical Newspapers
newspapers_world: PressReader
newspapers_cost: Our newspaper subscriptions are free for current students and staff.
newspapers_pass_period: A newspaper pass lasts a year, and you can renew it at {newspapers_url}.
newspapers_location: on the ground floor, beside the cafe
newspapers_eligibility: Newspaper passes are for current students, faculty and staff, and end when you leave.
newspapers_extras: Our passes cover news only, without Games, the crossword or Cooking.

# Printing
print_url: https://print.example.edu
print_release: tap your card at any printer to release it
print_copy_steps: tap your card at any printer, choose Copy and put your pages in the feeder or on the glass
print_payment: Pay by card online or in cash at the service desk.
print_refund_policy: The service desk refunds pages that failed to print.
print_price_mono: $0.10
print_price_colour: $0.50
print_location: on the ground and second floors, near the lifts
print_options: All printers offer colour and double-sided printing on letter and tabloid paper.
print_poster_policy: We print posters up to 36 inches wide for $5 a foot. Order at {print_url} 2 working days ahead.
print_guest_policy: Visitors can print with a guest card from the service desk.
print_queue_period: 24 hours
print_hours: You can print whenever the library is open, which is {hours_weekdays} on weekdays.

# Publishing
publishing_url: "{library_url}/publishing"
publishing_contact: publishing@example.edu
publishing_repository_url: https://repository.example.edu
publishing_funding: The library's fund pays up to $1,500 an article; apply at {publishing_url}.
publishing_agreements: Cambridge University Press, Springer Nature and Wiley
publishing_copyright_term: for the author's life plus 70 years

# Remote access
remote_login: your university login
remote_contact: eresources@example.edu
remote_report_url: "{library_url}/report"
remote_proxy_prefix: https://proxy.example.edu/login?url=
remote_vpn_policy: You do not need a VPN if you start from a link at {library_url}.
remote_eligibility: Off-campus access is for current students and staff. Alumni and visitors can use most resources inside the library.
remote_cost: Off-campus access is free for current students and staff.
remote_duration: Off-campus access ends 90 days after you graduate or leave.

# Renewing
renew_limit_policy: After {renewal_limit} renewals, bring the item back. You can borrow it again if nobody is waiting.
renew_counted_from: the day you renew
renew_price: nothing
renew_window: at any time until 7 days after the due date
renew_auto_policy: Loans do not renew automatically, so renew them at {account_url}.
renew_overdue_policy: You can renew up to 7 days late if nobody is waiting, though any fine so far is still due.
renew_bring_policy: You do not need to bring the item.

# Research help
research_guides_url: "{library_url}/guides"
research_booking_url: "{library_url}/consult"
research_formats: in person or by video call
research_contact: research@example.edu
research_data_url: "{library_url}/guides/data"
research_data_contact: data@example.edu
research_cost: Research help and consultations are free.
research_length: 30 to 60 minutes
research_drop_in: at the service desk from 10 am to 4 pm on weekdays

# Returning
return_drop_locations: at the main entrance, both outside and in the lobby
return_checkin_time: 2 working days
return_mail_policy: You can post books to {library_name}, {address}. Please use tracked delivery.
return_drop_hours: 24 hours a day
return_deadline: closing time on its due date
return_branch_policy: Books can go back to any campus library or book drop.
return_receipt_policy: ask for a receipt at the service desk
return_desk_only: equipment, course reserves and interlibrary loans
return_price: nothing

# Scanning
scan_steps: put your pages on the glass or in the feeder and choose Scan
scan_output: email the file to yourself or save it to a USB drive
scan_cost: Scanning is free.
scan_location: on the ground floor, beside the printers
scan_equipment: flatbed, sheet-fed and overhead book scanners, and a microfilm reader
scan_formats: The scanners save searchable PDF, JPEG and TIFF files.
scan_film: A ground-floor scanner takes photographs, slides and negatives, and the reader beside it takes microfilm.
scan_request_policy: Staff can scan a chapter or article for students and staff. Request it at {ill_url}.
scan_eligibility: Anyone can use the scanners, without a login.
scan_fax_policy: The library has no fax machine, but you can scan and email a document for free.
scan_copyright_limit: one chapter, one article or 10% of a work
scan_hours: You can scan whenever the library is open, which is {hours_weekdays} on weekdays.

# Software
software_url: "{library_url}/software"
software_adobe: Request an Adobe Creative Cloud licence at {software_url}, then sign in to Adobe with your university login.
software_contact: "{wifi_support}"
software_installed: Microsoft Office, Adobe Creative Cloud, SPSS, R, MATLAB and ArcGIS
software_location: in the second-floor lab
software_cost: The software we offer, including Adobe and SPSS, is free for current students and staff.
software_period: Adobe licences last one term and others a year. Renew them at {software_url}.
software_remote: You can run most lab software from home through the virtual desktop at {software_url}.
software_eligibility: Software licences are for current students, faculty and staff, and end when you leave.
software_install_policy: You cannot install programs on library computers, but you can request one from {software_contact}.

# Special Collections
special_url: "{library_url}/special"
special_notice: at least 2 working days ahead
special_digital_url: "{library_url}/digital"
special_contact: archives@example.edu
special_holdings: rare books, manuscripts, maps, photographs and the university archives
special_location: on the fourth floor
special_hours: 10 am to 4 pm, Monday to Friday
special_eligibility: Special Collections is open to everyone with photo ID, including undergraduates and the public.
special_rules: Use pencil only, and take any photographs without flash.
special_cost: Visiting Special Collections is free, and high-resolution copies cost $10 an image.
special_turnaround: 1 to 2 weeks

# Staff
staff_directory_url: "{library_url}/staff"
staff_subject_url: "{library_url}/staff/subjects"
staff_head: the University Librarian
staff_admin_contact: library-office@example.edu
staff_circulation: Circulation Services
staff_count: about 60 staff, including 15 subject librarians
staff_offices: on the second floor
staff_hours: from 9 am to 5 pm on weekdays
staff_reply_time: 1 working day

# Study rooms
rooms_url: "{library_url}/rooms"
rooms_cancel: use the link in your confirmation email or sign in at {rooms_url}
rooms_access: tap your card on the door reader
rooms_grace: 15 minutes
rooms_max_time: up to 3 hours a day
rooms_advance: 14 days
rooms_location: on the second floor
rooms_price: nothing
rooms_capacity: 2 to 10 people
rooms_booking_limit: one booking a day
rooms_equipment: a whiteboard, power outlets and a screen with HDMI and USB-C cables
rooms_eligibility: current students and staff
rooms_hours: whenever the library is open
rooms_walkin_policy: You can use an empty study room until someone with a booking arrives.

# Theses
theses_url: "{publishing_repository_url}/theses"
theses_deposit_url: "{theses_url}/deposit"
theses_contact: theses@example.edu
theses_databases: ProQuest Dissertations and Theses
theses_format: A thesis must be a single PDF that follows the graduate school's template.
theses_location: in storage, and the service desk can fetch them
theses_cost: Depositing a thesis is free.
theses_deadline: Deposit your thesis at least 3 weeks before graduation. The dates are at {theses_deposit_url}.
theses_processing: within 4 weeks
theses_embargo_period: up to 2 years
theses_binding: The library does not bind theses, but the campus print shop does, from $30 a copy.

# Wifi and computers
wifi_network: eduroam
wifi_login: your university email address and password
wifi_help_url: "{library_url}/wifi"
wifi_support: it-help@example.edu
wifi_guest: Visitors can join the Example-Guest network, which needs no password.
wifi_computer_login: Sign in to a library computer with your university login, or get a guest pass at the service desk.
wifi_computer_location: on the ground and second floors
wifi_coverage: Wifi reaches every floor, and is strongest in the study areas.
wifi_cost: The library's wifi and computers are free.
wifi_time_limit: Students and staff have no time limit on computers or wifi. Guest computer passes last 2 hours.
wifi_computer_count: about 120
