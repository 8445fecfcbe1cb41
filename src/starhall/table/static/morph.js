// Patches an element to match new HTML. What stays the same keeps its focus, hover and scroll.

const KEYS = ["id", "data-piece", "data-spot", "data-key"];

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return null;
  const name = KEYS.find((key) => node.hasAttribute(key));
  return name ? `${name}=${node.getAttribute(name)}` : null;
}

export function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

export function patchChildren(parent, wanted) {
  const spare = new Map();
  const kind = (node) => `${node.nodeName} ${keyOf(node)}`;
  for (const node of parent.childNodes) {
    if (!spare.has(kind(node))) spare.set(kind(node), []);
    spare.get(kind(node)).push(node);
  }
  const nodes = [...wanted.childNodes].map((fresh) => {
    const old = spare.get(kind(fresh))?.shift();
    if (old) patchNode(old, fresh);
    return old ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    // Taking away tabindex would drop the focus, and `open` is the reader's to set.
    if (!fresh.hasAttribute(name) && name !== "tabindex" && name !== "open") old.removeAttribute(name);
  }
  for (const attribute of fresh.attributes) {
    if (old.getAttribute(attribute.name) !== attribute.value) {
      old.setAttributeNS(attribute.namespaceURI, attribute.name, attribute.value);
    }
  }
  if (old instanceof HTMLTemplateElement) patchChildren(old.content, fresh.content);
  else patchChildren(old, fresh);
}
