// @ts-check
// Names come from media: they reach the page only as text, and as encoded relative addresses.

/** @typedef {[name: string, title: string, format: string, files: string[]]} Item */
/** @typedef {{path: string, items: Item[]}} Folder */

/** How many of each are on a page. */
const PAGE = { folders: 200, tiles: 200, pictures: 48, sounds: 3 };
/** Folders start open until they show this many tiles between them. */
const OPEN_TILES = 300;
/** A picture with no longer side than this is shown at twice its size. */
const TINY = 64;
const PICTURE = /\.(png|gif|jpg)$/i;
const SOUND = /\.(wav|ogg|mp3|flac)$/i;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {Folder[]} */
const folders = JSON.parse(byId("data").textContent ?? "");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} file */
const address = (file) => file.split("/").map(encodeURIComponent).join("/");
/** @param {number} number */
const numeral = (number) => number.toLocaleString("en");

/**
 * A box that holds one page of `values` at a time, after the controls that turn the pages.
 * @template T
 * @param {string} className
 * @param {T[]} values
 * @param {number} size
 * @param {(value: T) => Node} build
 * @returns {HTMLElement[]}
 */
function paged(className, values, size, build) {
  if (values.length === 0) return [];
  const box = element("div", { className }, ...values.slice(0, size).map(build));
  if (values.length <= size) return [box];

  const pages = element("select", { ariaLabel: "Page" });
  for (let start = 0; start < values.length; start += size) {
    const end = Math.min(start + size, values.length);
    pages.add(new Option(`${numeral(start + 1)}–${numeral(end)} of ${numeral(values.length)}`));
  }
  const back = element("button", { ariaLabel: "Previous page", disabled: true }, "‹");
  const next = element("button", { ariaLabel: "Next page" }, "›");
  /** @param {number} page */
  const turnTo = (page) => {
    pages.selectedIndex = page;
    back.disabled = page === 0;
    next.disabled = page === pages.length - 1;
    box.replaceChildren(...values.slice(page * size, (page + 1) * size).map(build));
  };
  pages.onchange = () => turnTo(pages.selectedIndex);
  back.onclick = () => turnTo(pages.selectedIndex - 1);
  next.onclick = () => turnTo(pages.selectedIndex + 1);
  return [element("nav", {}, back, pages, next), box];
}

/** @param {string} file */
function picture(file) {
  const image = element("img", { loading: "lazy", alt: file, src: address(file) });
  image.onload = () =>
    image.classList.toggle("tiny", Math.max(image.naturalWidth, image.naturalHeight) <= TINY);
  return element("a", { href: address(file), title: file }, image);
}

/** @param {string} file */
function sound(file) {
  return element("audio", { controls: true, preload: "none", title: file, src: address(file) });
}

/** @param {string} file */
function link(file) {
  const extension = /\.([^./]+)$/.exec(file)?.[1].toLowerCase();
  return element("a", { href: address(file), title: file }, extension ?? "file");
}

/** @param {Item} item */
function tile([name, title, format, files]) {
  const pictures = files.filter((file) => PICTURE.test(file));
  const sounds = files.filter((file) => SOUND.test(file));
  const others = files.filter((file) => !PICTURE.test(file) && !SOUND.test(file));
  const caption = [`${name} ${title}`, element("br", {}), element("small", {}, format)];
  return element(
    "figure",
    {},
    ...paged("pictures", pictures, PAGE.pictures, picture),
    ...paged("sounds", sounds, PAGE.sounds, sound),
    element("figcaption", {}, ...caption, ...others.map(link)),
  );
}

/**
 * A folder, whose tiles are built when it is first opened.
 * @param {Folder & {open: boolean}} folder
 */
function section({ path, items, open }) {
  const count = element("small", {}, numeral(items.length));
  const summary = element("summary", {}, `${path || document.title} `, count);
  const details = element("details", { open }, summary);
  const fill = () => {
    if (details.open && details.childElementCount === 1) {
      details.append(...paged("tiles", items, PAGE.tiles, tile));
    }
  };
  details.ontoggle = fill;
  fill();
  return details;
}

/**
 * The folders, with only the items that have every one of `words`.
 * @param {string[]} words
 * @returns {Folder[]}
 */
function matching(words) {
  const narrowed = folders.map(({ path, items }) => ({
    path,
    items: items.filter(([name, title, format]) => {
      const text = `${path}/${name} ${title} ${format}`.toLowerCase();
      return words.every((word) => text.includes(word));
    }),
  }));
  return narrowed.filter(({ items }) => items.length > 0);
}

/** Shows what the search box asks for. */
function show() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = matching(words);
  const total = found.reduce((sum, { items }) => sum + items.length, 0);
  // With no search, a whole game starts as a list of its folders.
  const isOverview = words.length === 0 && total > OPEN_TILES && found.length > 1;
  let room = isOverview ? 0 : OPEN_TILES;
  const sections = found.map((folder) => {
    const open = room > 0;
    room -= folder.items.length;
    return { ...folder, open };
  });
  byId("count").textContent = words.length > 0 ? `${numeral(total)} found` : "";
  byId("folders").replaceChildren(...paged("folders", sections, PAGE.folders, section));
}

/** Takes the search from an address that ends in `#q=words`. */
function followAddress() {
  search.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
  show();
}

search.hidden = false;
search.oninput = show;
search.onchange = () => (location.hash = new URLSearchParams({ q: search.value }).toString());
window.onhashchange = () => {
  // Building the tiles again would close the folder whose click took the focus from the box.
  if (new URLSearchParams(location.hash.slice(1)).get("q") !== search.value) followAddress();
};
followAddress();
