from threadline.engine.handlers.sealing import seal, unseal

KEY = bytes(range(32))
BY_THE_FIRST_RELEASE = "7d6b70f37ea54459a0cd85605059aff3f88df89468da5ff8"
IN_FORMAT_2 = "2:79f444f41006c1d0a48fc1d1af55c74dee4306a534d7e7ba781a00ea526cddbaaaf4e022"


def test_a_number_comes_back_and_never_looks_the_same():
    first, second = seal(KEY, "70001111"), seal(KEY, "70001111")
    assert first != second and b"70001111".hex() not in first
    assert unseal(KEY, first) == unseal(KEY, second) == "70001111"


def test_stored_numbers_of_each_format_open():
    assert unseal(KEY, BY_THE_FIRST_RELEASE) == unseal(KEY, IN_FORMAT_2) == "70001111"


def test_an_altered_number_or_another_key_gives_nothing():
    for place in range(2, len(IN_FORMAT_2)):
        altered = f"{IN_FORMAT_2[:place]}{int(IN_FORMAT_2[place], 16) ^ 1:x}{IN_FORMAT_2[place + 1 :]}"
        assert unseal(KEY, altered) == ""
    assert unseal(bytes(32), IN_FORMAT_2) == unseal(KEY, "2:") == unseal(KEY, "") == ""
