// Builds elements. Strings only ever become text nodes, never HTML.

/**
 * Returns a new element. An attribute named on… is a listener. Attributes and
 * children that are false, null or undefined are left out, as is empty text.
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => present(child) && child !== ""));
  return element;
}

export const byID = (id) => document.getElementById(id);

const present = (value) => value !== false && value !== null && value !== undefined;
