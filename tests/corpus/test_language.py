import random

import pytest

from slotlab.corpus.masks import MASK
from slotlab.corpus.text.language import language_of
from slotlab.errors import CorpusError

FOREIGN = {
    "es": "Quiero alquilar un coche|¿Cuánto cuesta por día?|Para el lunes por la mañana|Sí|Gracias",
    "de": "Ich möchte ein Auto mieten|Was kostet das pro Tag?|Das ist mir zu teuer|Wir sind am Montag da",
    "fr": "Je voudrais louer une voiture|C'est combien par jour ?|Lundi, s'il vous plaît|Merci à vous",
    "nl": "ik wil graag een auto huren|wat kost dat per dag|dat is mij te duur|bedankt voor de hulp",
    "ru": "Я хочу арендовать машину|Сколько это стоит в день?|Большое спасибо за помощь|Это слишком дорого",
    "id": "halo, paket saya belum sampai padahal sudah seminggu|boleh minta nomor resinya?|kami cek dulu",
    "zh": "我想租一辆车|一天多少钱|星期一早上取车|谢谢你的帮助",
}


@pytest.mark.parametrize("language", FOREIGN)
def test_other_languages_are_named(language):
    assert language_of(FOREIGN[language].split("|")) == language


def test_the_message_says_so_and_can_be_overridden(read):
    content = FOREIGN["es"].replace("|", "\n")
    with pytest.raises(CorpusError, match=r"a\.txt: the transcripts are not in English.*--any-language"):
        read("a.txt", content)
    assert len(read("a.txt", content, any_language=True).turns) == 5


@pytest.mark.parametrize(
    "stock",
    [
        "KR-1042 07700 900123 P88 A1 SW1A 4B 12/03 x99",
        "José García María Fernández Juan Pérez Ana López",
        "kavisri ramesh nguyen kowalski okafor tanaka müller rossi",
        "uh um ah cheep tie food er mm north hm addres fone",
        "plz cncl ordr thx wanna refnd asap acct pasword",
        "two large pizza pepperoni mozzarella latte burrito salsa tiramisu",
    ],
    ids=["codes", "names", "names in lower case", "recogniser's noise", "typos", "menu"],
)
def test_english_chats_without_sentences_are_not_refused(stock):
    rng = random.Random(0)
    assert language_of(" ".join(rng.choices(stock.split(), k=rng.randint(1, 4))) for _ in range(200)) in (
        "en",
        None,
    )


def test_a_few_foreign_turns_do_not_refuse_a_corpus():
    english = [f"I need a van on day {day}" for day in range(10)]
    assert language_of(english + FOREIGN["es"].split("|")) == "en"


@pytest.mark.parametrize(
    "mark",
    [
        "[PII]",
        "[CREDIT_DEBIT_NUMBER]",
        "[PERSON_NAME_1]",
        "[inaudible]",
        "<name>",
        "{Phone}",
        "***",
        "####",
        "XXX-XX-XXXX",
    ],
)
def test_a_mask_is_matched_whole(mark):
    assert MASK.findall(f"it is {mark}, thanks") == [mark]


def test_ordinary_text_has_no_masks():
    assert not MASK.search("an XXL or XXXL for Maxx, 2 * 3 < 7 > 1, order #12 (the red one), **now**")
