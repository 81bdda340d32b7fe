// Makes a double click on a control count once. By its second half the page has
// changed, and some other control may be under the pointer.

const CONTROLS = "button, summary, .option, [role=option]";

export function ignoreSecondClicks() {
  let onControl = false; // whether the latest run of clicks began on one
  const filter = (event) => {
    // detail counts the clicks of a run, by the system's own idea of a double click.
    if (event.detail <= 1) {
      if (event.type === "mousedown") onControl = event.target.closest(CONTROLS) !== null;
    } else if (onControl) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["mousedown", "click"]) document.addEventListener(type, filter, { capture: true });
}
