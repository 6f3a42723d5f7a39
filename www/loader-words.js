// Puts what is read before the program has started into the reader's language. The build has filled #loader-words with those
// few messages from each catalogue. The program makes its own choice, in src/catalogue/locale.rs.
{
  // A saved page keeps only the scripts that it knows by their ids.
  document.currentScript?.setAttribute('id', 'loader-language');
  const root = document.documentElement;
  const wanted = [new URLSearchParams(location.search).get('lang'), root.dataset.lang, ...navigator.languages, 'en'];
  const all = [...document.querySelectorAll('#loader-words > [lang]')];
  /** @param {string | null | undefined} tag */
  const languageOf = (tag) => tag?.trim().toLowerCase().split(/[-_]/)[0];
  const words = wanted.flatMap((tag) => all.filter((each) => languageOf(each.getAttribute('lang')) === languageOf(tag)))[0];
  if (words) {
    words.toggleAttribute('data-chosen', true);
    Object.assign(root, { lang: words.getAttribute('lang'), dir: getComputedStyle(words).direction });
    for (const message of words.children) {
      document.querySelector(`[data-l10n-id="${message.getAttribute('data-message')}"]`)?.replaceChildren(message.textContent ?? '');
    }
  }
}
