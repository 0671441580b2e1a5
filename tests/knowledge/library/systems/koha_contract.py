"""What Koha's published specification (api/v1/swagger in its source) says of the routes that Threadline uses.

The names, types and statuses are transcribed from it. An object lists only the properties that the tests use.
"""

INTEGER, STRING, BOOLEAN, NUMBER, OBJECT = (
    {"type": name} for name in ("integer", "string", "boolean", "number", "object")
)
DATE = {"type": "string", "pattern": r"^\d{4}-\d\d-\d\d$"}
MOMENT = {"type": "string", "pattern": r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)$"}


def closed(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def or_null(schema):
    return {"anyOf": [schema, {"type": "null"}]}


def many(schema):
    return {"type": "array", "items": schema}


TEXT = or_null(STRING)
ERROR = OBJECT
PATRON = closed(
    patron_id=INTEGER, cardnumber=TEXT, userid=TEXT, firstname=TEXT, surname=TEXT, library_id=STRING, restricted=BOOLEAN
)
CHECKOUT = closed(
    checkout_id=INTEGER,
    patron_id=INTEGER,
    item_id=or_null(INTEGER),
    due_date=MOMENT,
    renewals_count=or_null(INTEGER),
    item=or_null(OBJECT),
)
HOLD = closed(
    hold_id=INTEGER,
    patron_id=INTEGER,
    biblio_id=INTEGER,
    item_id=TEXT,
    priority=or_null(INTEGER),
    status=TEXT,
    expiration_date=or_null(DATE),
)
ITEM = closed(
    item_id=INTEGER,
    biblio_id=INTEGER,
    external_id=TEXT,
    holding_library_id=TEXT,
    location=TEXT,
    callnumber=TEXT,
    checked_out_date=or_null(DATE),
    not_for_loan_status=INTEGER,
    lost_status=INTEGER,
    damaged_status=INTEGER,
    withdrawn=INTEGER,
)
LINES = closed(total=NUMBER, lines=many(closed(amount_outstanding=NUMBER, description=TEXT, debit_type=TEXT)))
PAGING = {"_page", "_per_page", "_match", "_order_by", "q"}


def route(replies, query=(), body=None, headers=None):
    """`headers` gives the values that each may hold."""
    return {"replies": replies, "query": set(query), "body": body, "headers": headers or {}}


ROUTES = {
    "POST /oauth/token": route(
        {200: closed(access_token=STRING, token_type=STRING, expires_in=INTEGER), 403: ERROR},
        body=closed("grant_type", grant_type={"const": "client_credentials"}, client_id=STRING, client_secret=STRING),
    ),
    "POST /auth/password/validation": route(
        {201: closed(cardnumber=STRING, patron_id=INTEGER, userid=STRING), 400: ERROR},
        body=closed("password", identifier=STRING, userid=STRING, password=STRING),
    ),
    "GET /libraries": route({200: many(OBJECT)}, PAGING),
    "GET /patrons": route({200: many(PATRON)}, {*PAGING, "cardnumber"}),
    "GET /patrons/{id}": route({200: PATRON, 404: ERROR}),
    "GET /patrons/{id}/checkouts": route(
        {200: many(CHECKOUT)}, PAGING, headers={"x-koha-embed": {"item", "item.biblio", "library", "renewals"}}
    ),
    "GET /patrons/{id}/holds": route({200: many(HOLD)}, PAGING),
    "GET /patrons/{id}/account": route(
        {200: closed("balance", balance=NUMBER, outstanding_debits=LINES, outstanding_credits=LINES), 404: ERROR}
    ),
    "GET /checkouts": route({200: many(CHECKOUT)}, {*PAGING, "patron_id"}),
    "GET /checkouts/{id}/allows_renewal": route({200: closed(allows_renewal=BOOLEAN, error=TEXT), 404: ERROR}),
    "POST /checkouts/{id}/renewal": route({201: CHECKOUT, 403: ERROR}, {"seen"}),
    "GET /holds": route({200: many(HOLD)}, {*PAGING, "biblio_id", "patron_id"}),
    "POST /holds": route(
        {201: HOLD, 403: ERROR},
        body=closed(
            "patron_id", "pickup_library_id", patron_id=INTEGER, biblio_id=or_null(INTEGER), pickup_library_id=STRING
        ),
    ),
    "DELETE /holds/{id}": route(
        {202: {"type": "null"}, 204: {"type": "null"}}, headers={"x-koha-override": {"cancellation-request-flow"}}
    ),
    "GET /items": route({200: many(ITEM)}, {*PAGING, "external_id"}),
    "GET /items/{id}": route({200: ITEM}),
    "GET /biblios/{id}": route({200: OBJECT}),
    "GET /biblios/{id}/items": route({200: many(ITEM), 404: ERROR}, PAGING),
    "GET /biblios/{id}/checkouts": route({200: many(CHECKOUT)}, PAGING),
}
OLDER_ROUTES = {name: found for name, found in ROUTES.items() if name != "GET /patrons/{id}/checkouts"} | {
    "POST /auth/password/validation": route(
        {204: {"type": "null"}, 400: ERROR}, body=closed("userid", "password", userid=STRING, password=STRING)
    )
}
