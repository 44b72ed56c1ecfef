"""The two halves of the pool. Each half's tagger has never seen the other's collections and domains."""

HELD_OUT = {
    "a": (
        *("multidogo", "nlupp"),
        *(
            "sgd-alarm",
            "sgd-buses",
            "sgd-movies",
            "sgd-music",
            "sgd-payment",
            "sgd-restaurants",
            "sgd-weather",
        ),
    ),
    "b": (
        *("slurp", "snips"),
        *("sgd-calendar", "sgd-hotels", "sgd-media", "sgd-ridesharing", "sgd-trains", "sgd-travel"),
    ),
}
"""By the beginnings of corpora's names. SGD alone has agents and requests, so it is parted by domain."""
