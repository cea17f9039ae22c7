"""The setting `fields`: a site's own keys for items."""

import pytest

from support import Picture
from support.content import details, front, item_ids

FIELDS = """
fields:
  maker: Maker
  material: {label: Material, list: true}
  accession: {label: Accession number, column: Acc. no.}
  image: {column: Filename}
"""
SHEET = """Filename,Title,Maker,Material,Acc. no.,Insured value,Place,Position
a.jpg,Stool,"Hartley, John",Oak; Iron,1999.12,SECRET-4000,SECRET-store,SECRET-shelf
,Loom,,Oak,1999.13,,,
"""


def own(item):
    return {label: [name for name, *_ in values] for label, values in item.get("fields", [])}


def test_only_declared_columns_are_published_and_a_row_without_a_picture_is_text(make_site):
    site = make_site({"gridsite.yaml": FIELDS, "items.csv": SHEET, "a.jpg": Picture()})
    assert site.build("--strict").notes == []
    items = details(site)
    assert own(items["a.jpg"]) == {
        "Maker": ["Hartley, John"],
        "Material": ["Oak", "Iron"],
        "Accession number": ["1999.12"],
    }
    assert (items["Loom"]["text"], own(items["Loom"])["Accession number"]) == ("Loom", ["1999.13"])
    assert site.output.mentions("SECRET") == []


def test_check_names_the_columns_that_are_left_out_and_how_to_declare_one(make_site):
    site = make_site({"gridsite.yaml": FIELDS, "items.csv": SHEET, "a.jpg": Picture()})
    (note,) = [line for line in site.run("check").stdout.splitlines() if "not published" in line]
    assert '"Insured value", "Place", "Position"' in note
    site.write({"gridsite.yaml": FIELDS + "  " + note.split("fields: {")[1][:-1]})
    site.build("--strict")
    assert own(details(site)["a.jpg"])["Insured value"] == ["SECRET-4000"]


def test_a_declared_column_is_no_misspelt_draft(make_site):
    site = make_site({"items.csv": "image,craft\na.jpg,Weaving\n", "a.jpg": Picture()})
    assert 'did you mean "draft"' in site.build().warnings[0]
    for declaration in ["craft: Craft", "trade: {label: Craft}", "trade: {label: Craft, column: craft}"]:
        site.write({"gridsite.yaml": f"fields: {{{declaration}}}"})
        site.build("--strict")
        assert own(details(site)["a.jpg"]) == {"Craft": ["Weaving"]}


def test_a_manifest_and_a_sidecar_merge_field_by_field(make_site):
    site = make_site(
        {
            "gridsite.yaml": "fields: [Maker, Material, Object type]",
            "items.yaml": "- {image: a.jpg, maker: Listed, material: ''}",
            "a.md": front("maker: Beside\nmaterial: Blanked\nObject type: Stool"),
            "a.jpg": Picture(),
        }
    )
    site.build("--strict")
    assert own(details(site)["a.jpg"]) == {"Maker": ["Listed"], "Object type": ["Stool"]}


def test_one_column_serves_two_keys_and_a_written_column_wins_over_a_namesake(make_site):
    settings = "fields: {id: {column: Number}, number: Number, title: {column: Name}, hidden: {column: In store}}"
    sheet = "image,Number,Name,Title,In store\na.jpg,7,Stool,SECRET,\nb.jpg,8,SECRET,,x\n"
    site = make_site({"gridsite.yaml": settings, "items.csv": sheet, "a.jpg": Picture(), "b.jpg": Picture()})
    site.build("--strict")
    assert item_ids(site) == ["7"]
    assert (details(site)["7"]["title"], own(details(site)["7"])) == ("Stool", {"Number": ["7"]})
    assert site.output.mentions("SECRET") == []


def test_a_renamed_hidden_column_never_overrules_the_plain_one(make_site):
    files = {"items.csv": "image,In store,hidden\na.jpg,no,yes\n", "a.jpg": Picture()}
    site = make_site({"gridsite.yaml": "fields: {hidden: {column: In store}}", **files})
    assert "given twice" in site.build(status=1).stderr


def test_a_declared_column_that_a_sheet_lacks_is_reported(make_site):
    site = make_site({"gridsite.yaml": "fields: {hidden: {column: Restricted}}", "a.jpg": Picture()})
    site.write({"items.csv": "image,Restriced\na.jpg,yes\n"})
    assert 'did you mean "restriced"' in site.build(status=1).errors[0]
    site.write({"items.csv": "image,Access\na.jpg,yes\n"})
    assert "which is not here" in site.build(status=1).errors[0]


def test_a_namesake_of_a_field_with_another_column_stays_private(make_site):
    files = {"items.csv": "image,Value,Latitude\na.jpg,SECRET,48.851234\n", "a.jpg": Picture()}
    site = make_site({"gridsite.yaml": "fields: {value: {column: Public value}}", **files})
    site.build("--strict")
    assert site.output.mentions("SECRET") == []
    assert "fields: {position: {column: [Lat, Lon]}}" in site.run("check").stdout


def test_a_stray_dash_in_a_list_is_still_an_error_and_an_empty_image_is_not(make_site):
    site = make_site({"items.yaml": "- image: a.jpg\n- title: Private\n  hidden: true", "a.jpg": Picture()})
    assert "remove the -" in site.build(status=1).stderr
    site.write({"items.yaml": "- image: a.jpg\n- title: Loom\n  image:"})
    site.build("--strict")
    assert item_ids(site) == ["a.jpg", "Loom"]


def test_fields_reach_templates_and_item_pages_as_text(make_site):
    tile = "{{#fields}}<i data-name='{{name}}' title='{{label}}'>{{value}}</i>{{/fields}}"
    site = make_site(
        {
            "gridsite.yaml": "item_pages: true\nfields: {maker: {label: <b>By</b>, list: true}}",
            "templates/partials/tile.mustache": tile,
            "content/items.csv": 'image,maker\na.jpg,"Hartley, J.; <script>x</script>"\n',
            "content/a.jpg": Picture(),
        }
    )
    site.build("--strict")
    shown = site.output.page("/").one("i[data-name]")
    value = "Hartley, J.; <script>x</script>"
    assert (shown["data-name"], shown["title"], shown.text) == ("maker", "<b>By</b>", value)
    assert [each.text for each in site.output.page("/a/").select("dl bdi")] == [value]
    assert site.output.mentions("<script>x") == []


def test_people_and_places_are_left_out_until_the_site_asks(make_site):
    files = {"a.jpg": Picture(), "a.md": front("people: [Emma]\nplace: Hythe\nposition: [51.07, 1.08]")}
    site = make_site(files)
    assert len(site.build("--strict").notes) == 3
    assert site.output.mentions("Emma") + site.output.mentions("Hythe") == []
    site.write({"gridsite.yaml": "metadata: [title, people, place, position]"})
    site.build("--strict")
    item = details(site)["a.jpg"]
    assert (item["people"], item["place"], "/people/" in site.output) == ([["Emma"]], [["Hythe"]], False)
    assert site.output.mentions("51.07") == []


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ("{a/b: Label}", "cannot be named"),
        ("{maker: {list: maybe}}", "list cannot be"),
        ("{maker: {colum: By}}", 'did you mean "column"'),
        ("{maker: A, Maker: B}", "declared twice"),
    ],
)
def test_a_mistake_in_fields_is_a_warning(make_site, fields, warning):
    (found,) = make_site({"gridsite.yaml": f"fields: {fields}", "a.jpg": Picture()}).build().warnings
    assert warning in found


def test_too_many_fields_are_refused(make_site):
    names = ", ".join(f"f{number}" for number in range(201))
    site = make_site({"gridsite.yaml": f"fields: [{names}]", "a.jpg": Picture()})
    assert "limit of 200 fields" in site.build(status=1).stderr
