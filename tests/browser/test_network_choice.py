"""A laptop with several addresses offers them under its QR code."""

from playwright.sync_api import expect

from tests.support.driver import query, visit

NETWORKS = [{"host": "172.20.10.2", "adapter": "en0"}, {"host": "192.168.56.1", "adapter": "vboxnet0"}]


def test_the_chosen_network_goes_into_the_link_and_is_remembered(page):
    def answer(route):
        link = f"http://{query(route.request)['host'] or NETWORKS[0]['host']}:8501/"
        route.fulfill(json=route.fetch().json() | {"link": link, "warning": "", "networks": NETWORKS})

    page.route("**/lab-share?*", answer)
    link = page.locator(".ml-share .ml-link")
    visit(page, "/", "ratings").press("Share")
    expect(link).to_contain_text("172.20.10.2")
    page.get_by_label("try another network").select_option(label="192.168.56.1 (vboxnet0)")
    expect(link).to_contain_text("192.168.56.1")
    visit(page, "/", "ratings").press("Share")
    expect(link).to_contain_text("192.168.56.1")
    page.unroute("**/lab-share?*")
