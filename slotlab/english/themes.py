"""The headings under which designers file slots, each with things that it typically holds.

Slots are matched to these by meaning, not by spelling, so a few typical members stand for many.
"""

from slotlab.kinds import Kind

_MEMBERS = {
    "customer/customer_identity": """
        full name, surname, customer name, patient name, guest name, caller name, account holder, date of
        birth, age, gender, nationality, id number, passport number, licence number, social security number,
        username
    """,
    "customer/contact_details": """
        phone number, callback number, mobile, email, email address, address, street address, delivery
        address, postcode, zip code, contact method
    """,
    "customer/security": """
        pin, password, passcode, security answer, mother's maiden name, first pet's name, first school,
        verification code, memorable word
    """,
    "customer/account": """
        account number, account type, member number, plan, package, subscription, tariff, tier, membership,
        loyalty points
    """,
    "dates_and_times": """
        date, day, time, start date, end date, start time, end time, year, duration, period, frequency,
        deadline, opening hours, waiting time, turnaround, nights
    """,
    "location": """
        location, place, area, zone, city, town, country, region, state, branch, store, site, venue,
        distance, closeness, place type, room number
    """,
    "trip": """
        origin, destination, origin city, destination city, from city to city, pickup point, departure
        station, airport, airline, flight number, seat, travel class, trip type, luggage
    """,
    "money/payment": """
        amount, payment method, payment type, card number, card type, expiry date, sort code, iban, bank
        details, balance, refund, refund method, voucher, currency, loan, interest rate, instalment, payout
    """,
    "money/pricing": """
        price, cost, fee, charge, budget, deposit, discount, fare, quote, estimate, total
    """,
    "money/insurance": """
        insurer, insurance, policy number, insurance cover, claim, excess, premium, beneficiary
    """,
    "order": """
        order number, booking reference, tracking number, confirmation number, invoice number, case number,
        job number, ticket number, order status, delivery method, delivery date, purchase date, shipping
        method, packaging, carrier
    """,
    "appointment": """
        appointment type, specialist, doctor, staff member, event, meeting, occasion
    """,
    "service": """
        service, service type, service level, job type, repair, task, urgency
    """,
    "people": """
        number of people, guests, passengers, adults, children, relationship, recipient
    """,
    "problem": """
        problem, issue, fault, defect, damage, error message, error code, reason, cause, complaint,
        severity, remedy
    """,
    "search_criteria": """
        preference, sort order, comparison, rating, price range, avoid
    """,
    "product": """
        product, item, goods, part, equipment, garment, brand, model, edition, colour, size, length, width,
        height, weight, capacity, quantity, material, fabric, finish, shape, style, format, grade, feature,
        accessory, add-on, condition
    """,
    "device": """
        device, appliance, handset, component, operating system, browser, app, software version, serial
        number, connection, setting
    """,
    "vehicle": """
        vehicle, car type, car make, fuel, transmission, mileage, registration plate, licence plate
    """,
    "food_and_drink": """
        dish, cuisine, restaurant name, drink, topping, side dish, ingredient, diet, meal
    """,
    "accommodation": """
        hotel name, hotel room, beds, hotel stars, hotel amenities
    """,
    "property": """
        property type, home type, premises, roof, fixture, meter, meter reading
    """,
    "health": """
        symptom, medication, medicine, dose, treatment, allergy, pharmacy, diagnosis
    """,
    "media": """
        title, genre, artist, author, movie, album, playlist, channel
    """,
    "education": """
        course, subject, degree, school, teacher, qualification, student number
    """,
    "employment": """
        job title, role, occupation, department, employer, salary, employment status
    """,
    "documents": """
        document, paperwork, proof, certificate, permit, statement
    """,
    "animals_and_plants": """
        animal, breed, species, crop, plant, pest, soil
    """,
}

THEMES = {tuple(path.split("/")): " ".join(members.split()).split(", ") for path, members in _MEMBERS.items()}
"""By their headings, the broader first."""

HOMES: dict[Kind, tuple[str, ...]] = {
    "date": ("dates_and_times",),
    "time": ("dates_and_times",),
    "money": ("payment", "pricing"),
    "place": ("location", "trip", "contact_details"),
    "person": ("customer_identity", "security"),
    "phone": ("contact_details",),
    "email": ("contact_details",),
}
"""The headings under which a slot of some kind belongs, unless its name says otherwise."""

QUALIFIERS = frozenset(["new", "old", "current", "previous", "first", "last", "full", "preferred", "total"])
"""Words that begin the names of slots which need have nothing in common."""
