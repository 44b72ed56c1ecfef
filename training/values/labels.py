"""What the slots of the training corpora mean (model-labelled), so that like slots share a label."""

from slotlab.kinds import Kind

# kind -> shared label -> the corpora's own names for it. Any other slot is a list under its own name.
_MEANINGS: dict[Kind, dict[str, str]] = {
    "date": {
        "date": "date event_date show_date timeRange date_of_journey leaving_date departure_date "
        "check_in_date date_from",
        "end_date": "check_out_date date_to",
        "period": "date_period",
        "year": "car_year year",
    },
    "time": {
        "time": "time new_alarm_time event_time show_time time_from leaving_time departure_time "
        "journey_start_time",
        "end_time": "time_to",
        "time_of_day": "timeofday time_period",
    },
    "number": {
        "people": "travelers group_size num_passengers number_of_adults party_size number_of_seats "
        "number_of_riders number_of_tickets people adults",
        "children": "kids",
        "rooms": "number_of_rooms rooms",
        "days": "number_of_days stay_length",
        "rating": "star_rating rating average_rating",
        "quantity": "quantity number",
        "duration": "approximate_ride_duration wait_time",
    },
    "money": {"amount": "cost amount amount_of_money price price_per_night total_price ride_fare fare"},
    "place": {
        "origin": "from_location origin from_city from",
        "destination": "to_location to_city to",
        "city": "city location where_to place_name destination",
        "origin_station": "from_station origin_station_name",
        "destination_station": "to_station destination_station_name",
        "address": "street_address address event_location",
    },
    "person": {
        "person": "name person_name person receiver",
        "artist": "artist artist_name",
        "director": "directed_by",
        "actor": "starring",
    },
    "phone": {"phone": "phone_number"},
    "email": {"email": "email_address"},
    "pattern": {
        name: name for name in ("ssn", "claimid", "policyid", "password", "account_number", "item_code")
    },
    "text": {
        "title": "movie_name title object_name entity_name song_name audiobook_name podcast_name",
        "album": "album",
        "playlist": "playlist playlist_name",
        "event": "event_name new_alarm_name",
        "venue": "restaurant_name hotel_name theater_name location_name",
    },
    "list": {
        "company": "company_name business_name transport_agency",
        "cuisine": "cuisine",
        "genre": "genre music_genre",
        "class": "fare_type class ride_type",
        "software": "software_name app_name",
    },
}
_BY_NAME = {
    name: (label, kind)
    for kind, labels in _MEANINGS.items()
    for label, names in labels.items()
    for name in names.split()
}
# Names that mean something else in one domain.
_BY_DOMAIN = {
    ("sgd-buses", "destination"): "to_city",
    ("sgd-ridesharing", "destination"): "address",
    ("sgd-restaurants", "category"): "cuisine",
    ("sgd-buses", "category"): "route",
}


def domain(corpus: str) -> str:
    """`sgd-hotels` for `sgd-hotels_2`."""
    return corpus.split("_")[0]


def meaning(corpus: str, slot: str) -> tuple[str, Kind]:
    """The shared label of a corpus's slot, and its kind."""
    name = _BY_DOMAIN.get((domain(corpus), slot), slot)
    return _BY_NAME.get(name, (name, "list"))
