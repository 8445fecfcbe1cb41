"""What lets a browser install the site as an app: its manifest, worker and offline page."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from starhall.draw.templates import render
from starhall.locale import _, language
from starhall.table.keys import digest
from starhall.table.web.pages import page
from starhall.table.web.painter import TEMPLATES

WORKER = TEMPLATES.parent / "static" / "service-worker.js"
SPACE = "#070a1a"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    """The app's name, colours and icons."""
    icons = [
        {
            "src": f"/static/table/icons/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    described = {
        "id": "/",
        "name": "Starhall",
        "description": _("Play against bots, around one screen, or with friends anywhere."),
        "lang": language().replace("_", "-"),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": SPACE,
        "theme_color": SPACE,
        "icons": icons,
        "shortcuts": [{"name": _("Next table"), "url": "/next", "icons": icons[:1]}],
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, to serve the whole site. Another offline page or language makes a new one."""
    edition = digest(render(TEMPLATES, "offline.html", {}))
    return Response(f"{WORKER.read_text('utf-8')}// {edition}\n", media_type="text/javascript")


@router.get("/offline")
async def offline_page() -> Response:
    """The one page that the worker keeps. It tells nothing of a visitor but their language."""
    return page("offline.html")
