// For the browser tests: plays Sold or Duck Isle by pressing what the page shows. It is no part of the page.
(() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const any = (items) => items[Math.floor(Math.random() * items.length)];
  const usable = (id) => byId(id)?.matches(":enabled:not(.refused)") && byId(id);
  const held = (card) => Number(card.querySelector(".spread").textContent);

  /** Gives whether there was such a button. */
  function press(...ids) {
    const found = ids.map(usable).find(Boolean);
    found?.click();
    return Boolean(found);
  }

  function tapMap(light) {
    const { x, y, width, height } = light.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
    byId("map").dispatchEvent(new MouseEvent("click", at));
  }

  function place() {
    const kinds = ["robber", "city", "settlement", "road"];
    const light = kinds.map((kind) => any(all(`.light.for-${kind}`))).find(Boolean);
    if (!light) return false;
    tapMap(light);
    if (byId("place-1")) press("place-1");
    else tapMap(document.querySelector(".light.chosen"));
    return true;
  }

  function offer() {
    const hand = all("#holdings .resource").sort((one, other) => held(other) - held(one));
    const [most, least] = [hand[0], hand[4]].map((card) => card?.id.replace("hand-", ""));
    press("tab-trade");
    if (most && held(hand[0]) >= 4) {
      for (const id of ["with-bank", `sell-${most}`, `buy-${least}`, "trade-with-bank"]) press(id);
    } else if (most) {
      for (const id of ["with-players", `give-${most}`, `take-${least}`, "send-offer"]) press(id);
    } else {
      any(all("[id^=partner-]")).click();
      any(all("#give .listed"))?.click();
      for (const id of ["take-more", "send-offer"]) press(id);
    }
  }

  function build() {
    press("tab-deeds");
    const group = all("[id^=build-group-].primary")[0];
    group?.click();
    if (!group) press("tab-play");
    return Boolean(group);
  }

  let hasOffered = false;

  function step() {
    if (!document.body.classList.contains("asked") || byId("sending").textContent) return;
    if (press("confirm")) return;
    if (!byId("pane-play")) press("tab-play");
    if (byId("give-up")) {
      for (let count = 0; count < 99 && !usable("give-up"); count++)
        any(all("#discard .resource:enabled")).click();
    }
    const taker = all("[id^=trade-with-]")[0]?.id;
    if (press("accept", taker)) window.trades++;
    else if (
      press(
        "give-up",
        "decline",
        "withdraw",
        "roll",
        "buy",
        "decline-to-buy",
        "pass",
        "raise",
        "bankrupt",
      )
    )
      return;
    else if (place() || press("buy-card") || (byId("tab-deeds") && build())) return;
    else if (!hasOffered && Math.random() < window.eagerness) {
      hasOffered = true;
      offer();
    } else if (press("end")) hasOffered = false;
  }

  window.trades = 0;
  /** The share of its turns in which it makes an offer. */
  window.eagerness = 0.6;
  window.playing = setInterval(step, 50);
})();
