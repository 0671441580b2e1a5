PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE schema_versions (
	part VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (part)
);
INSERT INTO schema_versions VALUES('catalogue records',2);
INSERT INTO schema_versions VALUES('library changes',1);
CREATE TABLE catalogue_loads (
	finished INTEGER NOT NULL, 
	loader TEXT NOT NULL
);
INSERT INTO catalogue_loads VALUES(1,'9d792834c95740ce');
CREATE TABLE catalogue_records (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	added INTEGER NOT NULL, 
	dropped INTEGER, 
	record TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO catalogue_records VALUES(1,'koha:12',1,NULL,'{"id":"koha:12","title":"An Atlas of Doorsteps","copies":[{"location":"EAST","call_number":"","status":"for use in the library only","due":"","barcode":"5"}],"control_number":":1","as_of":"2026-12-26"}','watlasofdoorsteps tdoorstep tatlas tof ctlsfdrstps tan');
CREATE TABLE catalogue_words (
	word TEXT NOT NULL, 
	uses INTEGER NOT NULL, 
	PRIMARY KEY (word)
)
 WITHOUT ROWID

;
INSERT INTO catalogue_words VALUES('an',1);
INSERT INTO catalogue_words VALUES('atlas',1);
INSERT INTO catalogue_words VALUES('doorsteps',1);
INSERT INTO catalogue_words VALUES('of',1);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','catalogue_terms','catalogue_terms',0,'CREATE VIRTUAL TABLE catalogue_terms USING fts5(terms, content=catalogue_records, content_rowid=number, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE IF NOT EXISTS 'catalogue_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO catalogue_terms_data VALUES(1,X'0106');
INSERT INTO catalogue_terms_data VALUES(10,X'000000000101010001010101');
INSERT INTO catalogue_terms_data VALUES(137438953473,X'000000430c3063746c736664727374707301010374616e010304746c6173010208646f6f72737465700102026f660101117761746c61736f66646f6f72737465707301040e06070b05');
CREATE TABLE IF NOT EXISTS 'catalogue_terms_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO catalogue_terms_idx VALUES(1,X'',2);
CREATE TABLE IF NOT EXISTS 'catalogue_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO catalogue_terms_config VALUES('version',4);
CREATE TABLE library_changes (
	subject VARCHAR(80) NOT NULL, 
	request VARCHAR(64) NOT NULL, 
	"before" TEXT NOT NULL, 
	state VARCHAR(16) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (subject)
);
INSERT INTO library_changes VALUES('renew abababababababababababababababababababababababababababababababab','r1','20410304    235900','pending',1798300000.0);
CREATE INDEX ix_catalogue_records_id ON catalogue_records (id);
CREATE TRIGGER catalogue_added AFTER INSERT ON catalogue_records BEGIN INSERT INTO catalogue_terms(rowid, terms) VALUES (new.number, new.terms); END;
CREATE TRIGGER catalogue_deleted AFTER DELETE ON catalogue_records BEGIN INSERT INTO catalogue_terms(catalogue_terms, rowid, terms) VALUES ('delete', old.number, old.terms); END;
CREATE INDEX ix_library_changes_at ON library_changes (at);
CREATE INDEX ix_library_changes_request ON library_changes (request);
PRAGMA writable_schema=OFF;
COMMIT;
