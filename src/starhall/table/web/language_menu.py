"""The menu of languages on every page, and the route that keeps a reader's choice."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Response

from starhall.engine.errors import SetupError, quote
from starhall.locale import _, capital
from starhall.locale.catalogues import offered
from starhall.locale.languages import SOURCE, conventions
from starhall.table.storage import languages
from starhall.table.web import models
from starhall.table.web.reading import browsers_language, choice_of
from starhall.table.web.visitor import COOKIE_SECONDS, LANGUAGE_COOKIE, Asking, Visitor

router = APIRouter(include_in_schema=False)


class Choice(models.Body):
    """One of the offered languages, or nothing for the browser's."""

    language: models.Word


@cache
def own_name(code: str) -> str:
    """What a language's readers call it."""
    locale = conventions(code)
    return capital((locale.language_name if code == SOURCE else locale.display_name) or code)


def menu_for(visitor: Visitor) -> dict[str, Any]:
    """The values for `language-menu.html`."""
    return {
        "names": {code: own_name(code) for code in offered()},
        "chosen": choice_of(visitor.connection, visitor.member),
        "browsers": browsers_language(visitor.connection),
        "is_members": visitor.member is not None,
    }


@router.post("/language", status_code=204)
async def choose_language(asked: Choice, visitor: Asking, response: Response) -> None:
    """Keep a choice in a member's profile or a guest's browser, and for the caller's notices."""
    choice, store = asked.language, visitor.hall.store
    if choice and choice not in offered():
        raise SetupError(_("This server has no language {code}.", code=quote(choice)))
    code = choice or browsers_language(visitor.connection)
    if visitor.member:
        await store.write(languages.choose, visitor.member.id, choice, code)
    elif await store.read(languages.of_notices, visitor.holder) - {code}:
        await store.write(languages.set_for_notices, visitor.holder, code)
    if not (visitor.session and visitor.session.shared):
        # The next member to sign in here would take a cookie for their own choice.
        kept = "" if visitor.member else choice
        visitor.set_cookie(response, LANGUAGE_COOKIE, kept, COOKIE_SECONDS if kept else 0)
