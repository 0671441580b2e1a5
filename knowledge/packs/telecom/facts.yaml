# Local facts for the telecom pack. All of this is model-written demonstration data for an institution that
# does not exist: replace every value with your own before the public sees it.
# Answers use a fact as {name}, and so can other facts. A value that ends in a full stop stands as a sentence;
# any other completes a sentence in destinations/. Quote a value that starts with { or holds a colon and a space.

# Core facts
company_name: Example Telecom
company_url: https://telecom.example.com
account_url: "{company_url}/account"
support_phone: 555-0150
support_hours: 8 am to 9 pm every day
app_name: the Example Telecom app
late_fee: $7
autopay_discount: $5 a month
plans_summary: Starter (5 GB, $25 a month), Plus (20 GB, $40 a month) and Unlimited ($60 a month)

# Greetings, reaching a person and emergencies
scope: phone and internet questions such as bills, plans, roaming and faults
contact: For {company_name}, call {support_phone}, {support_hours}.
emergency_number: "911"
crisis_line: You can call or text 988 at any hour to reach a crisis counsellor.

# Account number
account_number_place: at the top right of your bill
account_number_prepaid: in your profile in {app_name}
account_number_format: 10 digits
account_number_other_places: your welcome email or contract
account_number_checks: your name, billing address and account PIN
account_number_change_policy: It stays the same if you move or change plan.

# Activating a SIM
sim_activation_url: "{company_url}/activate"
sim_activation_max: 4 hours
sim_activation_time: within 15 minutes
sim_activation_price: free
sim_price: $5, and an eSIM is free
sim_delivery_time: 2 to 3 working days

# Autopay
autopay_notice: 2 days
autopay_day: on the bill's due date
autopay_start: with your next bill
autopay_methods: debit cards, credit cards and bank accounts
autopay_reminder: We also send a reminder 3 days before taking it.

# Balance
balance_due_rule: 21 days after the date of the bill
balance_issue_rule: on the same date each month
balance_shortcode: "dial #225#"
balance_due_change_policy: The date can be changed once every 6 months.
balance_grace_period: 5 days

# Bill copies
copy_itemised: Download one at {account_url}.
copy_fee: free online, or $5 by post
copy_online_history: 24 months
copy_archive_history: 7 years
copy_delivery_time: 7 working days
copy_location: the Billing section

# Call blocking
blocking_registry: the National Do Not Call Registry
blocking_spam_text_number: "7726"
blocking_anonymous_code: "*77"
blocking_price: free
blocking_limit: "100"
blocking_start_time: within minutes
blocking_caller_hears: They hear that the number is unavailable.

# Call forwarding
forwarding_on_code: "*72"
forwarding_off_code: "*73"
forwarding_price: free to set up
forwarding_call_charges: Forwarded calls count as calls from your line.
forwarding_destinations: any domestic mobile or landline, but not international or premium numbers
forwarding_start_time: at once

# Call waiting
waiting_pause_code: "*70"
waiting_price: free
waiting_three_way_price: only for the calls themselves
waiting_conference_limit: up to 6 people on a mobile, or 3 on a landline
waiting_start_time: within minutes
waiting_ring_time: about 30 seconds

# Caller ID
callerid_hide_code: "*67"
callerid_show_code: "*82"
callerid_price: free
callerid_hide_price: at no extra charge
callerid_start_time: within minutes
callerid_name_time: up to 3 days

# Cancelling
cancel_phone: 555-0151
cancel_url: "{company_url}/cancel"
cancel_final_bill: within 30 days
cancel_waiver_policy: We waive the cancellation fee for bereavement or military deployment.
cancel_fee: $10 for each month left on a contract, and nothing if you have no contract
cancel_return_time: 21 days
cancel_equipment_fee: up to $150 an item
cancel_notice: at the end of your billing month
cancel_cooling_off: 14 days
cancel_return_place: to any store, or by post with our prepaid label

# Moving home
move_url: "{company_url}/move"
move_fee: free, or $50 if a new line must be installed
move_notice: 2 weeks
move_connection_time: within 2 working days
move_no_coverage_policy: If we cannot serve it, you can cancel without a fee.
move_contract_policy: Your price and contract end date stay the same.
move_equipment: your router, TV box and their cables

# Changing number
number_change_price: $15
number_change_time: about an hour
number_hold_period: 60 days
number_choice_policy: You can pick from the available numbers in your area code.
number_announcement_policy: We can play a free announcement for 30 days.
number_change_limit: once every 30 days
number_harassment_policy: The change is free if you are being harassed.

# Changing plan
change_plan_undo_policy: You can go back to your old plan within 14 days.
change_plan_fee: free
change_plan_start: at once for a bigger plan, or with your next bill for a smaller one
change_plan_limit: once each billing month
change_plan_contract_policy: A smaller plan must wait until any minimum term ends, and neither change extends your contract.

# Complaints
complaint_url: "{company_url}/complaints"
complaint_marketing_optout: Turn off marketing in your profile at {account_url}.
complaint_ack_time: 2 working days
complaint_resolve_time: 15 working days
complaint_escalation: a customer relations manager
complaint_regulator: the Federal Communications Commission
complaint_address: Customer Relations, PO Box 100, Exampleton
complaint_email: complaints@example.com
complaint_cost: free

# Directory assistance
directory_number: "411"
directory_url: "{company_url}/directory"
directory_lookup_limit: up to 3 numbers a call
directory_price: $1.99 a call
directory_unlisted_price: free
directory_book_policy: Searching online is free.
directory_hours: 24 hours a day
directory_connect_policy: Directory assistance can connect your call or text you the number at no extra charge.
directory_scope: listed home and business numbers nationwide
directory_exemption_policy: Directory assistance is free if a disability stops you using a directory.

# Disputing a charge
dispute_url: "{company_url}/dispute"
dispute_third_party_policy: We can block third-party charges for free.
dispute_waiver_policy: We remove any fee charged in error, and can waive one late fee a year.
dispute_review_time: 10 working days
dispute_window: 60 days
dispute_hold_policy: The disputed amount is on hold, with no late fee, until we decide.
dispute_fee: free

# Understanding a bill
explain_guide_url: "{company_url}/bill-guide"
explain_taxes: sales tax, the 911 fee and the universal service charge
explain_equipment_fee: $10 a month for a router or TV box
explain_tax_amount: 10% to 15%
explain_advance_policy: Your plan is billed in advance, and extra usage afterwards.
explain_promo_place: beside the discount on your bill

# International calls
international_exit_code: "011"
international_rates_url: "{company_url}/international"
international_call_rates: from $0.10 a minute, depending on the country
international_text_price: $0.20
international_addon_price: $10 a month
international_addon_countries: 60 countries, including Canada, Mexico, India and the UK
international_addon_minutes: 500 minutes a month

# Internet trouble
internet_speed_test_url: "{company_url}/speed"
internet_wifi_settings: in {app_name}
internet_router_lights: A steady green light means online, blinking orange means connecting, and red means no connection.
internet_help_url: "{company_url}/routers"
internet_expected_speed: at least 80% of your plan's speed
internet_router_price: free if you rent it from us
internet_extender_price: $5 a month
internet_repair_time: within 2 working days

# Lost phone
lost_phone_line: 555-0152
lost_restore_time: within 15 minutes
lost_suspend_price: free
lost_sim_price: "{sim_price}"
lost_liability_policy: You do not pay for use after you report the phone missing, and you can dispute earlier charges.
lost_insurance_policy: Our device protection covers loss and theft if you claim within 60 days.
lost_suspend_period: up to 30 days

# New service
signup_url: "{company_url}/join"
signup_phone: 555-0153
signup_line_limit: "10"
signup_coverage_url: "{company_url}/coverage"
signup_coverage_summary: 98% of the population with 4G, and most cities with 5G
signup_setup_price: free for mobile and $50 for home services
signup_deposit_policy: A $100 deposit may apply after a credit check.
signup_extra_line_price: $20 a month
signup_mobile_time: as soon as the SIM is active
signup_home_time: 5 to 10 working days
signup_requirements: photo ID, proof of address and a way to pay
signup_credit_policy: Monthly plans need a credit check; prepaid does not.
signup_install_policy: Most homes get a self-install kit with a rented router, and others need a technician.
signup_contract_policy: The minimum term is {plans_term}. You can cancel without a fee within {cancel_cooling_off}.

# Outages
outage_url: "{company_url}/status"
outage_phone: 555-0154
outage_maintenance_window: between 1 am and 5 am
outage_typical_time: within 4 hours
outage_credit_policy: The credit for an outage is {refund_outage_credit}.

# Paperless billing
paperless_paper_fee: $2 a month
paperless_start: from your next bill
paperless_sender: bills@example.com
paperless_both_policy: If you choose paper, your bills are online too.
paperless_requirement: It is optional and does not need autopay.
paperless_notice_time: on the day your bill is issued
paperless_formats: Large print and braille bills are free.

# Passwords
password_reset_url: "{company_url}/reset"
password_username: usually the email address you signed up with
password_link_time: 30 minutes
password_two_step: Turn it on under Security at {account_url}.
password_pin_format: a 6-digit code
password_rules: at least 12 characters
password_lock_time: 30 minutes

# Paying a bill
pay_phone: 555-0155
pay_methods: debit cards, credit cards, bank transfers, cheques and cash
pay_fees: free, or $5 if an agent takes the payment
pay_posting_time: within an hour by card, or 3 working days by bank transfer or cheque
pay_cash_places: at any of our stores
pay_mail_address: "{company_name}, PO Box 200, Exampleton"
pay_guest_url: "{company_url}/pay"

# Payment arrangements
arrangement_url: "{company_url}/arrange"
arrangement_phone: 555-0156
arrangement_instalments: up to 3 monthly instalments
arrangement_reconnection: Service usually returns within 2 hours, and reconnection costs $20.
arrangement_hardship: We can pause late fees or move you to a cheaper plan.
arrangement_max_extension: 14 days
arrangement_fee: free
arrangement_minimum: a quarter of the overdue amount
arrangement_eligibility: monthly customers with no other arrangement running
arrangement_credit_policy: We do not report an arrangement that you keep to.
arrangement_cutoff: once a bill is 30 days overdue, after a written warning

# Phone trouble
phone_apn: internet.example.com
phone_repair_url: "{company_url}/repair"
phone_wifi_calling_policy: Wi-Fi Calling is free on every plan.
phone_check_price: free
phone_repair_price: nothing under warranty, and from $49 otherwise
phone_fault_time: within 2 working days
phone_repair_time: 5 to 7 working days

# Plans
plans_url: "{company_url}/plans"
plans_discounts: Students, seniors and military members get 10% off.
plans_included: unlimited domestic calls and texts, 5G, voicemail and hotspot use
plans_home_prices: from $45 a month for internet, $20 for a landline and $35 for TV
plans_bundles: $70 a month for internet and TV, or $85 with a landline too
plans_term: one month for mobile plans and 12 months for home services
plans_sales_phone: "{signup_phone}"

# Transferring a number
port_url: "{company_url}/transfer"
port_out_method: at {account_url}
port_phone: 555-0157
port_mobile_time: within 4 hours
port_landline_time: 5 to 7 working days
port_price: free
port_code_validity: 7 days

# Refunds
refund_url: "{company_url}/refund"
refund_time: 5 to 10 working days
refund_method: to the card or account you paid from
refund_outage_credit: one day's charge for each full day without service
refund_deposit_rule: after 12 months of payments on time, or when you close the account
refund_closed_time: within 30 days
refund_return_policy: within {upgrade_return_period}, undamaged and with proof of purchase

# Roaming
roaming_pass_price: $5 a day in Canada and Mexico, or $10 a day elsewhere
roaming_standard_rates: $1 a minute, $0.50 a text and $2 a MB
roaming_incoming_price: free with a travel pass, or $1 a minute without
roaming_countries: over 180 countries, including Canada, Mexico and most of Europe and Asia
roaming_url: "{company_url}/roaming"
roaming_pass_period: 24 hours from first use
roaming_max_period: up to 60 days in a row
roaming_data_limit: up to 2 GB a day of your allowance
roaming_cruise_policy: Travel passes do not cover them.
roaming_help_phone: +1 202 555-0158

# Stores
stores_url: "{company_url}/stores"
stores_main_address: 10 Market Street, Exampleton
stores_hours: 9 am to 7 pm Monday to Saturday, and 11 am to 5 pm on Sunday
stores_holiday_hours: most stores open from 11 am to 4 pm, but all close for Thanksgiving and Christmas
stores_walk_in_policy: Walk-ins are welcome too.
stores_access: All our stores are step-free.
stores_services: buy a phone, get a SIM, pay a bill, change plan or return equipment
stores_bring: photo ID and your account PIN
stores_wait: about 15 minutes
stores_pickup: It is usually ready in 2 hours; bring photo ID.
stores_help_fee: free

# Technician visits
technician_url: "{company_url}/visits"
technician_hours: from 8 am to 6 pm, Monday to Saturday
technician_notice: 24 hours'
technician_missed_policy: We credit you $25 if we miss an appointment.
technician_lead_time: within 2 working days
technician_price: free for a fault on our network or equipment, and $75 for other repairs
technician_missed_fee: $25
technician_window: 4 hours
technician_duration: 1 to 2 hours
technician_adult_age: "18"

# Topping up
topup_phone: 555-0159
topup_voucher_steps: enter its code in {app_name} or call {topup_phone}
topup_auto_rule: monthly or when your balance falls below $5
topup_amounts: any amount from $10 to $200
topup_fee: no fee
topup_places: in our stores and most supermarkets
topup_validity: 90 days from your last top-up
topup_time: within 5 minutes
topup_url: "{company_url}/top-up"

# Unlocking a phone
unlock_url: "{company_url}/unlock"
unlock_conditions: paid off, active with us for 60 days and not reported lost or stolen
unlock_price: free
unlock_puk_price: at no charge
unlock_time: up to 2 working days

# Upgrading a phone
upgrade_url: "{company_url}/phones"
upgrade_trade_in_period: 30 days
upgrade_return_period: 14 days
upgrade_eligibility: as soon as your current phone is paid off
upgrade_price_range: from $99 to $1,299
upgrade_fee: $20
upgrade_trade_in_value: up to $600
upgrade_brands: Apple, Samsung, Google and Motorola phones
upgrade_finance_terms: over 24 months with no interest
upgrade_delivery_time: 2 to 3 working days

# Usage
usage_shortcode: "dial #3282#"
usage_delay: up to 2 hours
usage_addon: 2 GB for $10
usage_alerts: by text at 80% and 100% of your allowance
usage_home_cap: unlimited data
usage_overage_price: nothing extra, but your data slows until the allowance resets or you buy more
usage_reset: on the first day of each billing month
usage_slowdown_policy: Starter and Plus slow down once their data is used, and Unlimited may slow at busy times after 50 GB a month.
usage_rollover_policy: Unused data rolls over for one month on Starter and Plus. Domestic minutes and texts are unlimited.

# Voicemail
voicemail_number: "*86"
voicemail_remote_steps: call your own number, press * during the greeting and enter your voicemail PIN
voicemail_capacity: 40 messages of up to 3 minutes each
voicemail_price: free
voicemail_retention: 30 days
voicemail_ring_time: about 30 seconds
voicemail_visual_policy: It is free in {app_name}, and can show messages as text.
