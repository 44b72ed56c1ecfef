"""The headings under which designers file slots, each with things that it typically holds.

Slots are matched to these by meaning, not by spelling, so a few typical members stand for many.
"""

_MEMBERS = {
    "customer/customer_identity": """
        full name, surname, customer name, patient name, guest name, date of birth, age, gender,
        nationality, id number, passport number, social security number, member number, username
    """,
    "customer/contact_details": """
        phone number, email, email address, home address, street address, postcode, zip code, mobile,
        contact method
    """,
    "customer/security": """
        pin, password, security answer, mother's maiden name, first pet's name, first school, verification
        code, memorable word
    """,
    "customer/account": """
        account number, account type, plan, subscription, tariff, membership, loyalty points
    """,
    "when_and_where/dates_and_times": """
        date, day, time, start date, end date, start time, end time, year, duration, frequency, deadline,
        opening hours, waiting time, nights
    """,
    "when_and_where/location": """
        location, area, city, country, region, state, branch, store, venue, distance, closeness, place type,
        room number
    """,
    "when_and_where/trip": """
        origin, destination, from city, to city, departure station, airport, airline, flight number, seat,
        travel class, luggage
    """,
    "money/payment": """
        amount, payment method, payment type, card number, card type, expiry date, sort code, iban, bank
        details, balance, refund, voucher, currency, loan, interest rate
    """,
    "money/pricing": """
        price, cost, fee, budget, deposit, discount, fare, quote
    """,
    "money/insurance": """
        insurer, policy number, cover, claim, excess, premium
    """,
    "order": """
        order number, booking reference, tracking number, confirmation number, invoice number, case number,
        order status, delivery method, delivery date, purchase date, carrier
    """,
    "appointment": """
        appointment type, service, specialist, doctor, staff member, event, meeting
    """,
    "people": """
        number of people, guests, passengers, adults, children, relationship, recipient
    """,
    "problem": """
        problem, issue, fault, damage, error message, error code, reason, complaint
    """,
    "search_criteria": """
        preference, sort order, comparator, rating, price range, avoid, level
    """,
    "product": """
        product, item, brand, model, colour, size, weight, quantity, material, finish, style, feature,
        accessory, condition
    """,
    "device": """
        device, operating system, browser, app, software version, serial number, connection, setting
    """,
    "vehicle": """
        vehicle, car type, car make, fuel, transmission, mileage, registration plate
    """,
    "food_and_drink": """
        dish, cuisine, restaurant name, drink, topping, side, ingredient, diet, meal
    """,
    "accommodation": """
        hotel name, room type, amenity, beds, stars, property type
    """,
    "health": """
        symptom, medication, dosage, treatment, allergy, pharmacy, test, diagnosis
    """,
    "media": """
        title, genre, artist, author, movie, language, channel, format
    """,
    "education": """
        course, subject, degree, school, teacher, grade, qualification
    """,
    "employment": """
        job title, role, department, employer, company, salary, employment status
    """,
    "documents": """
        document, form, certificate, permit, licence, statement
    """,
    "pet": """
        animal, breed, species
    """,
}

THEMES = {tuple(path.split("/")): " ".join(members.split()).split(", ") for path, members in _MEMBERS.items()}
"""By their headings, the broader first."""
