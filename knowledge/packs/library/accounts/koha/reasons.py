"""Koha's codes for a refusal, in words for a patron that can follow "because"."""

import re

REASONS = {
    "too_many": "it has reached the limit of renewals",
    "too_unseen": "the library needs to see it before it is renewed again",
    "on_reserve": "another reader has placed a hold on it",
    "recalled": "it has been recalled for another reader",
    "booked": "another reader has booked it",
    "too_soon": "it is too early to renew it",
    "auto_too_soon": "it will be renewed automatically, and it is too early yet",
    "auto_renew": "it will be renewed automatically",
    "auto_too_late": "it is too late to renew it",
    "auto_too_much_oweing": "you owe more than the library allows",
    "auto_account_expired": "your library card has expired",
    "overdue": "you have an overdue loan",
    "restriction": "your account is restricted",
    "item_denied_renewal": "this item is not renewable",
    "onsite_checkout": "it is lent for use in the library only",
    "no_checkout": "it is no longer on loan to you",
    "itemAlreadyOnHold": "you already have a hold on it",
    "tooManyHoldsForThisRecord": "you cannot have any more holds on this title",
    "tooManyReserves": "you have reached the limit of holds",
    "tooManyReservesToday": "you have reached today's limit of holds",
    "hold_limit": "you have reached the limit of holds",
    "noReservesAllowed": "the library does not allow you holds on this kind of item",
    "notReservable": "this item cannot be reserved",
    "alreadypossession": "you have it on loan",
    "ageRestricted": "it has an age limit",
    "damaged": "it is damaged",
    "cannotReserveFromOtherBranches": "it belongs to another branch",
    "cannotBeTransferred": "it cannot be sent to your branch",
    "libraryNotPickupLocation": "holds cannot be collected at your branch",
    "pickupNotInHoldGroup": "it cannot be sent to your branch",
    "pickup": "it cannot be collected at your branch",
    "debt_limit": "you owe more than the library allows",
    "expired": "your library card has expired",
    "restricted": "your account is restricted",
    "card_lost": "your card has been reported lost",
    "bad_address": "the library needs your current address",
}


def reason(error: str) -> str:
    """For Koha's message, such as "Renewal not authorized (too_many)"."""
    known = [REASONS[word] for word in re.findall(r"\w+", error) if word in REASONS]
    return known[0] if known else "the library's rules do not allow it"
