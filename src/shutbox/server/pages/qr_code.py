from io import BytesIO

import segno


def qr_code(link: str) -> bytes:
    """As SVG, in the page's colours."""
    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="svg", dark="#2a170a", light="#fdf7e7", omitsize=True)
    return picture.getvalue()
