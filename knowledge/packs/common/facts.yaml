# Defaults. Set these in your own pack's facts.yaml.
scope: your questions
contact: Please use the contact details on our website.
emergency_number: your local emergency number
crisis_line: A crisis line in your country can also talk with you at any hour.
take_tickets: yes  # With no, a request for a person gets only the contact details.
