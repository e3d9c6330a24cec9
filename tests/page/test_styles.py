import re

from tests.kit.page_files import sources


def test_a_texture_that_is_stretched_allows_it_or_webkit_leaves_bare_edges():
    css = "".join(file.read_text(encoding="utf-8") for file in sources("*.css"))
    textures = dict(re.findall(r'(--[\w-]+): url\("(data:image/svg[^"]+)"', css))
    stretched = set(re.findall(r"var\((--[\w-]+)\) [^,;(]*/", css)) & set(textures)
    assert stretched
    assert all("preserveAspectRatio='none'" in textures[name] for name in stretched)
