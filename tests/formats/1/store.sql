PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE schema_versions (
	part VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (part)
);
INSERT INTO schema_versions VALUES('catalogue records',1);
INSERT INTO schema_versions VALUES('sessions',1);
INSERT INTO schema_versions VALUES('tickets',1);
INSERT INTO schema_versions VALUES('telecom accounts',1);
INSERT INTO schema_versions VALUES('library accounts',1);
INSERT INTO schema_versions VALUES('handler records',1);
CREATE TABLE catalogue_loads (
	finished INTEGER NOT NULL, 
	loader TEXT NOT NULL
);
INSERT INTO catalogue_loads VALUES(1,'08a6d9adb8656470');
CREATE TABLE catalogue_records (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	added INTEGER NOT NULL, 
	dropped INTEGER, 
	record TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO catalogue_records VALUES(1,'1f2b4135cee21a85',1,NULL,'{"id":"1f2b4135cee21a85","title":"A Field Guide to Doorsteps","authors":["Ada Example"],"year":1999,"as_of":"2026-12-25"}','aexample tfield cfldgdtdrstps tto tguid ta wfieldguidetodoorsteps tdoorstep aada');
CREATE TABLE catalogue_words (
	word TEXT NOT NULL, 
	uses INTEGER NOT NULL, 
	PRIMARY KEY (word)
)
 WITHOUT ROWID

;
INSERT INTO catalogue_words VALUES('a',1);
INSERT INTO catalogue_words VALUES('ada',1);
INSERT INTO catalogue_words VALUES('doorsteps',1);
INSERT INTO catalogue_words VALUES('example',1);
INSERT INTO catalogue_words VALUES('field',1);
INSERT INTO catalogue_words VALUES('guide',1);
INSERT INTO catalogue_words VALUES('to',1);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','catalogue_terms','catalogue_terms',0,'CREATE VIRTUAL TABLE catalogue_terms USING fts5(terms, content=catalogue_records, content_rowid=number, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE IF NOT EXISTS 'catalogue_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO catalogue_terms_data VALUES(1,X'0109');
INSERT INTO catalogue_terms_data VALUES(10,X'000000000101010001010101');
INSERT INTO catalogue_terms_data VALUES(137438953473,X'000000620530616164610102076578616d706c6501010d63666c646764746472737470730101027461010208646f6f72737465700102056669656c6401020467756964010202746f010116776669656c646775696465746f646f6f7273746570730104070a10050b080705');
CREATE TABLE IF NOT EXISTS 'catalogue_terms_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO catalogue_terms_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'catalogue_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO catalogue_terms_config VALUES('version',4);
CREATE TABLE sessions (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO sessions VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,1798324164.0154323578,5,'{"format":1,"value":{"state":{"topics":[{"destination":"museum/tour","beliefs":{"museum/tour":1.0},"answer":0,"answer_type":"INSTRUCTION","at":1798237764.015596,"vector":"RwsxK6wGIgTf/egkHTL+2RfbLcrnEAUJ1gv94wPt+hjV2y1UH+kCKg0UFhYC8Bb8JQjcwQu79g4K5+3s4sii+wUM6wtZ3vQHIgYL5e76HrP74BEQ8+8W6AMsPejl69Y2+dUCcBv7GNvN+wUBBP/hHQLwFuUOKUIh69RjGv7L4wAXE/1VHB393tryZRof8hb07h7/xt7qEPYy4PP5HRrmCtPmATPy8SXizfwGBxBKMurfCMzK7N4G8AINCABsQetA0t/w1De/mgxC++rnrwA6+MoJ6zYb+AXpyvbQGwgxAQAi6lz5OczZ3TIfsSMaLt/PPAIZBM9MzObgCv8Z2uog5iT9uFFaGrw5HwUi0P4jFBbp/NgU7LL/++HfHwXuBugqxsToJvEYgRLm3QThHev94OPlwBgsNR7P8xTuyxL0/QDoLCQODuP6MPc67/EdQRL3HTzDDwsEIfgwGPX5BR/8GOUkC7/HCB0w2y45V+QREQfY7fvtL/8uRjb48yPc5Kv7","nouns":["book","tour"],"verbs":["guided"],"keywords":["book","guid","tour"],"pronouns":[]},{"destination":"museum/hours","beliefs":{"museum/hours":1.0},"answer":0,"answer_type":"DATE","at":1798237762.0839453,"vector":"+trzEwoTFAhSGc35oCFgIA+51hQK8cTfzvItFyf7Duvz+URULtAXARKo3EYSESHnOirTDusHEjrT1PQf5Oe6HvLZ2wXotPMVBQLm7fncOeoVt8jkDiQ8fBL5Q2OYJ/K9/xoHcUYc7Q/rFQlP05wQtnTU9B/v/E3WAhMip6Xk+QCxv9g/5an2+rUTAvXfxeNNEBwUygG35y0Aus7UDBBR9bJiBvXn6e2yDREi1vX/I/La2Pb4uB/YDOrr8e4rRfSH2QITKzL+7xsX1hxIXS0gOXA0GUKd9eUK5ymZ7Foj1AAREOfz8wUAQAIrI/p8AifbKUfPHL9A7882BUnr39fEywksBBME0DcY/BzCQN4ECgf9+Nc4S5Q9BTTiLBkb/732DML+BfzP0uLr5+DrSL7fCvgj6tcIFm8s8fvjPeQa9QA6/jbuNg3k6SACSgrQ8+Ms984W2h8gfyfxEdoC4Go0UubaxxTh+tUHQurlBpgqNALSPZ/lBq4uBf7U1xAHHc7n","nouns":[],"verbs":[],"keywords":["open"],"pronouns":[]}],"clarification":null,"misses":0,"last_destination":"museum/tour","desk":{"tasks":[{"destination":"museum/tour","answer":0,"handler":"museum/museum/tour 0","text":"book a guided tour","answer_type":"INSTRUCTION","at":1798237764.015596,"key":"55ff179d27fcb5e25ed4b347","focus":null,"unread":["book a guided tour",""],"slots":{},"details":{"wing":{"name":"wing","kind":"choice","question":"Which wing?","options":[{"id":"fossils","label":"fossils","price":null,"also":[],"data":{}},{"id":"paintings","label":"paintings","price":null,"also":[],"data":{}}],"pattern":"","optional":false,"remember":false,"value":"fossils"}},"asking":{"name":"people","kind":"number","question":"For how many people?","options":[],"pattern":"","optional":false,"remember":false,"value":null},"rejected":[],"sealed":"","failures":0,"changed":false,"said":[],"lapses":0}],"finished":null,"focus":null,"accounts":{},"remembered":{"common/contact":{"detail":{"name":"contact","kind":"contact","question":"To have staff get back to you, what e-mail address or phone number should I give them?","options":[],"pattern":"","optional":false,"remember":false,"value":"visitor@example.org"},"handler":"common/hand_off"}},"transcript":[["when are you open","We are open until five.\nSource: https://museum.example.org/hours"],["I want to talk to a person","I''m an automated assistant, but you can reach a person directly. Ask at the front desk. To have staff get back to you, what e-mail address or phone number should I give them?"],["[email]","I''ve passed this conversation to staff as ticket 1. They will reach you at visitor@example.org."],["book a guided tour","Which wing?\n1. fossils\n2. paintings"],["fossils","For how many people?"]],"tickets":{"2a324b85a1d81ece2821ddb2":1},"at":1798237764.015596}},"typed":[3141]}}');
CREATE TABLE turns (
	"key" VARCHAR(64) NOT NULL, 
	started DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	message TEXT, 
	at DOUBLE NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY ("key", started, seq)
);
INSERT INTO turns VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,1,NULL,1798237762.0839192867,'{"format":1,"value":{"text":"when are you open","reply":"We are open until five.\nSource: https://museum.example.org/hours","action":"answer","destination":"museum/hours","confidence":1.0,"shift":null,"answer_type":"DATE","buttons":[{"title":"Book a tour","payload":"/tour"}],"masked":false,"ranking":[{"destination":"museum/hours","title":"Opening hours","probability":1.0,"alone":1.0},{"destination":"common/greeting","title":"Hello","probability":0.0,"alone":0.0},{"destination":"museum/tour","title":"Tour","probability":0.0,"alone":0.0},{"destination":"vague","title":"No subject named","probability":0.0,"alone":0.0},{"destination":"common/about-bot","title":"About this assistant","probability":0.0,"alone":0.0}],"topics":[],"inherited":[],"shift_probability":null,"shift_features":{},"answer_type_features":{"wh_word":"when","first_word":"are","second_word":"you","first_tag":"VBP","second_tag":"PRP","first_noun":"none","first_verb":"are","head_word":"none","nearest_type":"none","naive_bayes":"DATE","alone":"DATE"},"word_weights":{"open":0.139},"milliseconds":{"analyse":1876.6,"shift":0.015,"answer_type":0.45,"route":0.823,"reply":0.64}}}');
INSERT INTO turns VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,2,NULL,1798237763.9648838042,'{"format":1,"value":{"text":"I want to talk to a person","reply":"I''m an automated assistant, but you can reach a person directly. Ask at the front desk. To have staff get back to you, what e-mail address or phone number should I give them?","action":"ask","destination":"common/human","confidence":0.9995,"shift":null,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"common/human","title":"Talk to a person","probability":0.9995,"alone":0.9999},{"destination":"common/about-bot","title":"About this assistant","probability":0.0003,"alone":0.0},{"destination":"museum/tour","title":"Tour","probability":0.0001,"alone":0.0},{"destination":"common/goodbye","title":"Goodbye","probability":0.0,"alone":0.0},{"destination":"museum/hours","title":"Opening hours","probability":0.0,"alone":0.0}],"topics":[{"destination":"museum/hours","title":"Opening hours","weight":1.0}],"inherited":[],"shift_probability":0.2875,"shift_features":{"pronoun":1.0,"proper_noun":0.0,"noun":1.0,"verb":1.0,"path_noun":0.0,"wup_noun":0.0,"lin_noun":0.0,"path_verb":0.0,"wup_verb":0.0,"lin_verb":0.0,"like_last_question":0.167,"like_recent_questions":0.167,"like_older_questions":0.0,"like_last_reply":0.076,"like_reply_not_question":-0.091,"like_older_replies":0.0,"like_conversation":0.135,"last_questions_alike":1.0,"last_reply_fits":0.616,"words_of_last_question":0.0,"last_question_repeated":0.0,"words_of_recent_questions":0.0,"words_of_last_reply":0.0,"new_words":3.0,"share_never_said":1.0,"new_nouns":1.0,"new_names":0.0,"old_names":0.0,"pointing_word":0.0,"same_pronouns":0.0,"other_pronouns":0.0,"pronouns_before":0.0,"definite_articles":0.0,"reply_names":0.2,"length":7.0,"reply_length":3.0,"reply_asks":0.0,"earlier_reply_asks":0.0,"turns_so_far":1.0,"wording":0.386,"forest":0.256},"answer_type_features":{"wh_word":"none","first_word":"i","second_word":"want","first_tag":"PRP","second_tag":"VBP","first_noun":"person","first_verb":"want","head_word":"person","nearest_type":"PERSON","naive_bayes":"INSTRUCTION","alone":"INSTRUCTION"},"word_weights":{"want":0.11,"talk":0.196,"person":0.414},"milliseconds":{"analyse":5.728,"shift":1.06,"answer_type":1.461,"route":1.542,"reply":7.679}}}');
INSERT INTO turns VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,3,NULL,1798237763.984560728,'{"format":1,"value":{"text":"[email]","reply":"I''ve passed this conversation to staff as ticket 1. They will reach you at [email].","action":"handoff","destination":"common/human","confidence":1.0,"shift":null,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"common/human","title":"Talk to a person","probability":1.0,"alone":0.4324}],"topics":[{"destination":"museum/hours","title":"Opening hours","weight":1.0}],"inherited":[],"shift_probability":0.0,"shift_features":{"pronoun":0.0,"proper_noun":0.0,"noun":0.0,"verb":0.0,"path_noun":0.0,"wup_noun":0.0,"lin_noun":0.0,"path_verb":0.0,"wup_verb":0.0,"lin_verb":0.0,"like_last_question":0.166,"like_recent_questions":0.166,"like_older_questions":0.0,"like_last_reply":0.11,"like_reply_not_question":-0.056,"like_older_replies":0.0,"like_conversation":0.154,"last_questions_alike":1.0,"last_reply_fits":0.616,"words_of_last_question":0.0,"last_question_repeated":0.0,"words_of_recent_questions":0.0,"words_of_last_reply":0.0,"new_words":3.0,"share_never_said":1.0,"new_nouns":0.0,"new_names":0.0,"old_names":0.0,"pointing_word":0.0,"same_pronouns":0.0,"other_pronouns":0.0,"pronouns_before":0.0,"definite_articles":0.0,"reply_names":0.2,"length":3.0,"reply_length":3.0,"reply_asks":0.0,"earlier_reply_asks":0.0,"turns_so_far":1.0,"wording":0.306,"forest":0.199},"answer_type_features":{},"word_weights":{},"milliseconds":{"analyse":4.486,"shift":0.99,"answer_type":0.302,"route":1.681,"reply":10.618}}}');
INSERT INTO turns VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,4,NULL,1798237764.0046379565,'{"format":1,"value":{"text":"book a guided tour","reply":"Which wing?\n1. fossils\n2. paintings","action":"ask","destination":"museum/tour","confidence":1.0,"shift":true,"answer_type":"INSTRUCTION","buttons":[{"title":"fossils","payload":"fossils"},{"title":"paintings","payload":"paintings"}],"masked":false,"ranking":[{"destination":"museum/tour","title":"Tour","probability":1.0,"alone":1.0},{"destination":"museum/hours","title":"Opening hours","probability":0.0,"alone":0.0},{"destination":"common/greeting","title":"Hello","probability":0.0,"alone":0.0},{"destination":"common/about-bot","title":"About this assistant","probability":0.0,"alone":0.0},{"destination":"oos","title":"Something I don''t cover","probability":0.0,"alone":0.0}],"topics":[{"destination":"museum/hours","title":"Opening hours","weight":1.0}],"inherited":[],"shift_probability":0.9881,"shift_features":{"pronoun":0.0,"proper_noun":1.0,"noun":1.0,"verb":1.0,"path_noun":0.0,"wup_noun":0.0,"lin_noun":0.0,"path_verb":0.0,"wup_verb":0.0,"lin_verb":0.0,"like_last_question":0.127,"like_recent_questions":0.127,"like_older_questions":0.0,"like_last_reply":0.183,"like_reply_not_question":0.056,"like_older_replies":0.0,"like_conversation":0.172,"last_questions_alike":1.0,"last_reply_fits":0.616,"words_of_last_question":0.0,"last_question_repeated":0.0,"words_of_recent_questions":0.0,"words_of_last_reply":0.0,"new_words":3.0,"share_never_said":1.0,"new_nouns":2.0,"new_names":1.0,"old_names":0.0,"pointing_word":0.0,"same_pronouns":0.0,"other_pronouns":0.0,"pronouns_before":0.0,"definite_articles":0.0,"reply_names":0.2,"length":4.0,"reply_length":3.0,"reply_asks":0.0,"earlier_reply_asks":0.0,"turns_so_far":1.0,"wording":0.513,"forest":0.385},"answer_type_features":{"wh_word":"none","first_word":"book","second_word":"a","first_tag":"NNP","second_tag":"DT","first_noun":"book","first_verb":"guided","head_word":"book","nearest_type":"ENTITY","naive_bayes":"INSTRUCTION","alone":"INSTRUCTION"},"word_weights":{"book":0.148,"guid":0.418,"tour":0.835},"milliseconds":{"analyse":4.389,"shift":0.888,"answer_type":0.509,"route":1.684,"reply":1.813}}}');
INSERT INTO turns VALUES('named-5f14f9e6d80f802a65269804f2552ef9',1798237762.0839192867,5,NULL,1798237764.0154323578,'{"format":1,"value":{"text":"fossils","reply":"For how many people?","action":"ask","destination":"museum/tour","confidence":1.0,"shift":false,"answer_type":"INSTRUCTION","buttons":[],"masked":false,"ranking":[{"destination":"museum/tour","title":"Tour","probability":1.0,"alone":0.036}],"topics":[{"destination":"museum/tour","title":"Tour","weight":1.0},{"destination":"museum/hours","title":"Opening hours","weight":0.6}],"inherited":["destination","answer_type"],"shift_probability":0.0,"shift_features":{"pronoun":0.0,"proper_noun":0.0,"noun":1.0,"verb":0.0,"path_noun":0.125,"wup_noun":0.462,"lin_noun":0.142,"path_verb":0.0,"wup_verb":0.0,"lin_verb":0.0,"like_last_question":0.045,"like_recent_questions":0.067,"like_older_questions":0.112,"like_last_reply":0.18,"like_reply_not_question":0.135,"like_older_replies":0.101,"like_conversation":0.161,"last_questions_alike":0.127,"last_reply_fits":0.426,"words_of_last_question":0.0,"last_question_repeated":0.0,"words_of_recent_questions":0.0,"words_of_last_reply":0.0,"new_words":1.0,"share_never_said":1.0,"new_nouns":1.0,"new_names":0.0,"old_names":0.0,"pointing_word":0.0,"same_pronouns":0.0,"other_pronouns":0.0,"pronouns_before":0.0,"definite_articles":0.0,"reply_names":0.091,"length":1.0,"reply_length":5.0,"reply_asks":0.0,"earlier_reply_asks":0.0,"turns_so_far":2.0,"wording":0.239,"forest":0.158},"answer_type_features":{"wh_word":"none","first_word":"fossils","second_word":"none","first_tag":"NNS","second_tag":"none","first_noun":"fossils","first_verb":"none","head_word":"fossils","nearest_type":"LOCATION","naive_bayes":"CHAT","alone":"CHAT"},"word_weights":{},"milliseconds":{"analyse":3.741,"shift":1.153,"answer_type":0.343,"route":1.35,"reply":1.051}}}');
CREATE TABLE tickets (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" VARCHAR(64) NOT NULL, 
	contact TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	account TEXT NOT NULL, 
	transcript TEXT NOT NULL, 
	opened DOUBLE NOT NULL, 
	closed DOUBLE, 
	UNIQUE ("key")
);
INSERT INTO tickets VALUES(1,'2a324b85a1d81ece2821ddb2','visitor@example.org','I want to talk to a person','common/human','','[{"role": "user", "text": "when are you open"}, {"role": "bot", "text": "We are open until five.\nSource: https://museum.example.org/hours"}, {"role": "user", "text": "I want to talk to a person"}, {"role": "bot", "text": "I''m an automated assistant, but you can reach a person directly. Ask at the front desk. To have staff get back to you, what e-mail address or phone number should I give them?"}, {"role": "user", "text": "[email]"}]',1798237763.9847044945,NULL);
CREATE TABLE ticket_notices (
	ticket INTEGER NOT NULL, 
	channel VARCHAR(16) NOT NULL, 
	attempts INTEGER NOT NULL, 
	due DOUBLE, 
	error TEXT, 
	PRIMARY KEY (ticket, channel), 
	FOREIGN KEY(ticket) REFERENCES tickets (number)
);
CREATE TABLE telecom_accounts (
	id TEXT NOT NULL, 
	number TEXT NOT NULL, 
	pin_hash TEXT NOT NULL, 
	area TEXT NOT NULL, 
	balance BIGINT NOT NULL, 
	due DATE, 
	next_bill DATE NOT NULL, 
	autopay TEXT, 
	paperless BOOLEAN NOT NULL, 
	demonstration_since DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
CREATE TABLE telecom_changes (
	account TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	PRIMARY KEY (account, "key")
);
CREATE TABLE telecom_lines (
	account TEXT NOT NULL, 
	number TEXT NOT NULL, 
	device TEXT NOT NULL, 
	"plan" TEXT, 
	next_plan TEXT, 
	plan_changed BOOLEAN NOT NULL, 
	credit BIGINT, 
	features JSON NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	data_gb FLOAT NOT NULL, 
	minutes INTEGER NOT NULL, 
	texts INTEGER NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(account) REFERENCES telecom_accounts (id) ON DELETE CASCADE
);
CREATE TABLE telecom_methods (
	account TEXT NOT NULL, 
	id TEXT NOT NULL, 
	label TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES telecom_accounts (id) ON DELETE CASCADE
);
CREATE TABLE telecom_charges (
	account TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	issued DATE NOT NULL, 
	label TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES telecom_accounts (id) ON DELETE CASCADE
);
CREATE TABLE telecom_payments (
	account TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	amount BIGINT NOT NULL, 
	method TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES telecom_accounts (id) ON DELETE CASCADE
);
CREATE TABLE telecom_visits (
	account TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	starts DATETIME NOT NULL, 
	problem TEXT NOT NULL, 
	PRIMARY KEY (reference), 
	FOREIGN KEY(account) REFERENCES telecom_accounts (id) ON DELETE CASCADE, 
	UNIQUE (starts)
);
CREATE TABLE library_patrons (
	id TEXT NOT NULL, 
	card TEXT NOT NULL, 
	pin_hash TEXT NOT NULL, 
	name TEXT NOT NULL, 
	filled_on DATE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (card)
);
INSERT INTO library_patrons VALUES('reader','21000000000001','$argon2id$v=19$m=19456,t=2,p=1$R57RR+KdumjOGHRdm5g8Pw$NpdtD5dYiSPww3ibDOrEICMZWWtPNQM1j44s9QFy7lw','Demonstration Reader','2026-12-25');
INSERT INTO library_patrons VALUES('debtor','21000000000002','$argon2id$v=19$m=19456,t=2,p=1$3RA8mtCKIAiplPsTiFBpSg$X1cZc9BC8IPhvrEt0UuE4zXXKGwLIyvoMRbcMQNLKL0','Demonstration Debtor','2026-12-25');
CREATE TABLE library_loans (
	id INTEGER NOT NULL, 
	patron TEXT NOT NULL, 
	record TEXT NOT NULL, 
	title TEXT NOT NULL, 
	due DATE NOT NULL, 
	renewals INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(patron) REFERENCES library_patrons (id) ON DELETE CASCADE
);
INSERT INTO library_loans VALUES(1,'reader','row:demo-2','Frankenstein; or, The Modern Prometheus','2026-12-28',0);
INSERT INTO library_loans VALUES(2,'reader','row:demo-17','Middlemarch','2027-01-03',1);
INSERT INTO library_loans VALUES(3,'reader','row:demo-6','Emma','2027-01-06',0);
INSERT INTO library_loans VALUES(4,'reader','row:demo-18','Moby-Dick; or The Whale','2027-01-10',3);
INSERT INTO library_loans VALUES(5,'debtor','row:demo-13','Great Expectations','2026-11-10',0);
INSERT INTO library_loans VALUES(6,'debtor','row:demo-23','The Time Machine','2026-12-30',0);
CREATE TABLE library_holds (
	id INTEGER NOT NULL, 
	patron TEXT NOT NULL, 
	record TEXT NOT NULL, 
	title TEXT NOT NULL, 
	ready_until DATE, 
	PRIMARY KEY (id), 
	UNIQUE (patron, record), 
	FOREIGN KEY(patron) REFERENCES library_patrons (id) ON DELETE CASCADE
);
INSERT INTO library_holds VALUES(1,'reader','row:demo-23','The Time Machine',NULL);
INSERT INTO library_holds VALUES(2,'reader','row:demo-11','Jane Eyre','2026-12-29');
INSERT INTO library_holds VALUES(3,'debtor','row:demo-6','Emma',NULL);
CREATE TABLE library_fines (
	id INTEGER NOT NULL, 
	patron TEXT NOT NULL, 
	cents INTEGER NOT NULL, 
	reason TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(patron) REFERENCES library_patrons (id) ON DELETE CASCADE
);
INSERT INTO library_fines VALUES(1,'reader',150,'"Hamlet" returned late');
INSERT INTO library_fines VALUES(2,'debtor',1000,'"Great Expectations" overdue');
INSERT INTO library_fines VALUES(3,'debtor',2200,'"Persuasion" damaged');
CREATE TABLE handler_actions (
	"key" VARCHAR(64) NOT NULL, 
	reply TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE sign_in_attempts (
	account VARCHAR(64) NOT NULL, 
	failures INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (account)
);
CREATE TABLE sign_in_key (
	"key" BLOB NOT NULL
);
INSERT INTO sign_in_key VALUES(X'8f22464e7f72bae08a0e78df3d1e41525c6dd6df41ccbdfe4f693c95a865b733');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('tickets',1);
CREATE INDEX ix_catalogue_records_id ON catalogue_records (id);
CREATE TRIGGER catalogue_added AFTER INSERT ON catalogue_records BEGIN INSERT INTO catalogue_terms(rowid, terms) VALUES (new.number, new.terms); END;
CREATE TRIGGER catalogue_deleted AFTER DELETE ON catalogue_records BEGIN INSERT INTO catalogue_terms(catalogue_terms, rowid, terms) VALUES ('delete', old.number, old.terms); END;
CREATE UNIQUE INDEX turns_by_message ON turns ("key", started, message) WHERE message IS NOT NULL;
CREATE INDEX ix_turns_at ON turns (at);
CREATE INDEX ix_tickets_closed ON tickets (closed);
CREATE INDEX ix_ticket_notices_due ON ticket_notices (due);
CREATE INDEX ix_telecom_lines_account ON telecom_lines (account);
CREATE INDEX ix_telecom_methods_account ON telecom_methods (account);
CREATE INDEX ix_telecom_charges_account ON telecom_charges (account);
CREATE INDEX ix_telecom_payments_account ON telecom_payments (account);
CREATE INDEX ix_telecom_visits_account ON telecom_visits (account);
CREATE INDEX ix_library_loans_patron ON library_loans (patron);
CREATE INDEX ix_library_holds_patron ON library_holds (patron);
CREATE INDEX ix_library_fines_patron ON library_fines (patron);
CREATE INDEX ix_handler_actions_at ON handler_actions (at);
CREATE INDEX ix_sign_in_attempts_since ON sign_in_attempts (since);
PRAGMA writable_schema=OFF;
COMMIT;
