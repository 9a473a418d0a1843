// Building and updating the page. Text only ever becomes text nodes, so nothing needs escaping.

const SVG = new Set(["svg", "polyline", "polygon", "line", "circle", "rect", "text"]);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * An element: `h("button.primary", {onclick}, "Play")`. The attributes may be left out.
 * Children and attributes that are false or null are skipped, so `condition && child` works.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const { key, ...attributes } = children[0]?.constructor === Object ? children.shift() : {};
  node.identity = `${tag}.${classes[0]}#${key}`;
  node.handlers = {};
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = node.handlers[name] = value;
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/**
 * Makes `parent` hold `children`, reusing the nodes that have the same tag, first class and `key`.
 * So a view can be rebuilt whole at every event and lose no focus, typing, scrolling or animation.
 */
export function patch(parent, ...children) {
  const unused = [...parent.childNodes];
  const nodes = present(children).map((child) => {
    const wanted = child instanceof Node ? child : new Text(child);
    const place = unused.findIndex(
      (old) => old.nodeName === wanted.nodeName && old.identity === wanted.identity,
    );
    return place < 0 ? wanted : update(unused.splice(place, 1)[0], wanted);
  });
  for (const node of unused) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function update(old, wanted) {
  if (old instanceof Text) {
    if (old.data !== wanted.data) old.data = wanted.data;
  } else if (!old.hasAttribute("data-keep")) {
    for (const name of old.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    for (const name in { ...old.handlers, ...wanted.handlers }) old[name] = wanted.handlers[name];
    old.handlers = wanted.handlers;
    patch(old, [...wanted.childNodes]);
  }
  return old;
}
