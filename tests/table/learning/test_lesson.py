import pytest

from starhall.table.play.lesson import rehearse
from starhall.table.play.lesson_script import LessonError, read_script

GAME = "cosmic-run"
START = 'options = { players = 2 }\nchance = ["die 1", "die 6"]\n'
LAST = '[[steps]]\ntitle = "Last"\nrule = "end"\ntext = "Bye"\n'


def rehearsed(tmp_path, step, start=START, last=LAST):
    path = tmp_path / "lesson.toml"
    path.write_text(f'{start}[[steps]]\ntitle = "First"\nrule = "turn"\n{step}\n{last}')
    return rehearse(GAME, read_script(path))


def test_a_step_takes_its_numbers_from_the_pack_and_the_view(tmp_path):
    step = "text = \"<b>{{ pack.numbers.starting_vp }}</b> {{ view.turn_number }} {{ '<' }}\""
    assert rehearsed(tmp_path, step).pages[0].html == "<b>10</b> 1 &lt;"


def test_named_outcomes_are_drawn_and_the_seed_fixes_the_rest(tmp_path):
    first, again, other = (
        rehearsed(tmp_path, 'text = "Hi"', f"seed = {seed}\n{START}").chance for seed in (1, 1, 2)
    )
    assert first == again != other
    for outcomes in (first, other):
        assert [each for each in outcomes if each.startswith("die")][:2] == ["die 1", "die 6"]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('text = "Hi"\nplay = ["finish"]', r"step 1 \(First\): 'finish' is not legal"),
        ('text = "Hi"\nrival = ["assign 1 tech"]', "falls to the wrong seat"),
        ('text = "Hi"\nchance = ["die 7"]', "No draw could give 'die 7'"),
        ('text = "Hi"\ncheck = "view.over"', "It is not so that view.over"),
        ('text = "{{ pack.nothing }}"', "step 1 .* 'nothing'"),
        ('text = "Hi"\nclick = "x"', "is wrong at steps.0.click"),
        ('text = "Hi"\nskip = ["finish"]\nplay = ["finish"]', "has no `play` or `rival`"),
        ("text = ", "cannot be read"),
    ],
)
def test_a_lesson_that_does_not_fit_says_where_and_why(tmp_path, step, cause):
    with pytest.raises(LessonError, match=cause):
        rehearsed(tmp_path, step)


def test_a_lesson_ends_with_a_step_to_read(tmp_path):
    with pytest.raises(LessonError, match="last step"):
        rehearsed(tmp_path, 'text = "Hi"\nplay = ["assign 1 tech"]', last="")
