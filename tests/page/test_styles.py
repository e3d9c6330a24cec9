import re

from shutbox.server.pages.assets import WEB


def nested_without_ampersand(css):
    """The selectors inside a rule that begin with an element's name."""
    blocks = []
    for opening in re.findall(r"[^{};]*\{|\}", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        if opening == "}":
            blocks.pop()
            continue
        if any(not block.startswith("@") for block in blocks):
            selectors = re.sub(r"\(.*?\)", "", opening).split(",")
            yield from (each.strip() for each in selectors if each.strip()[0].isalpha())
        blocks.append(opening.strip())


def test_no_nested_rule_is_lost_on_safari_before_17_2():
    assert list(nested_without_ampersand("@media (x) { a { b, & i, .c { } } }")) == ["b"]
    css = "".join(file.read_text(encoding="utf-8") for file in WEB.glob("css/*.css"))
    assert list(nested_without_ampersand(css)) == []


def test_a_texture_that_is_stretched_allows_it_or_webkit_leaves_bare_edges():
    css = "".join(file.read_text(encoding="utf-8") for file in WEB.glob("css/*.css"))
    textures = dict(re.findall(r'(--[\w-]+): url\("(data:image/svg[^"]+)"', css))
    stretched = set(re.findall(r"var\((--[\w-]+)\) [^,;(]*/", css)) & set(textures)
    assert stretched
    assert all("preserveAspectRatio='none'" in textures[name] for name in stretched)
