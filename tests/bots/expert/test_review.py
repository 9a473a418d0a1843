from benchmarks.review import reviewed_round


def test_a_review_finds_far_more_loss_in_easys_play_than_in_hards_and_none_in_experts():
    easy, hard, expert = (
        sum(reviewed_round(level, str(seed))[0] for seed in range(rounds))
        for level, rounds in (("easy", 25), ("hard", 25), ("expert", 3))
    )
    assert easy > 1.5 * hard > 0
    assert expert == 0
