from PIL import Image


def test_nothing_shows_beside_a_region_whatever_the_card_held(gl_window, monkeypatch):
    from showcase.paint.atlas import SIZE, Atlas

    ctx = gl_window.ctx
    dirty = ctx.texture((SIZE, SIZE), data=b"\xff\x00\xff\xff" * SIZE * SIZE)
    monkeypatch.setattr(ctx, "texture", lambda *arguments, **options: dirty)
    atlas = Atlas(ctx)
    atlas.region("tall", lambda: Image.new("RGBA", (8, SIZE - 10), "white"))
    assert atlas.texture.read().count(0xFF) == 4 * 8 * (SIZE - 10)
    atlas.make_room()
    assert not atlas.texture.read().strip(b"\0")
