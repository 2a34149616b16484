/** What follows `#` in the page's address. Both the visitor and the game change it. */
export class Address {
  #known: string | null = null;

  /** The link, if the visitor has changed it since it was last taken or shown. */
  takeChange(): string | null {
    if (location.hash === this.#known) return null;
    this.#known = location.hash;
    return location.hash.slice(1);
  }

  show(link: string): void {
    if (location.hash.slice(1) === link) return;
    try {
      history.replaceState(null, "", location.href.split("#")[0] + (link && `#${link}`));
    } catch {
      // Some frames have no address of their own, and Safari limits how often it may change.
    }
    this.#known = location.hash;
  }
}
