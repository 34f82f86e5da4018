// Not a module: it runs before the first paint, so that a dark page never flashes white.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const contrast = matchMedia("(prefers-contrast: more)");
  let chosen = "auto";

  const apply = () => {
    const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "auto" ? system : chosen;
  };
  // A browser may forbid storage. The choice then lasts until the page is closed.
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {}
  };

  withStorage((storage) => (chosen = storage.getItem("theme") ?? chosen));
  apply();
  dark.addEventListener("change", apply);
  contrast.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", () => {
    const select = document.getElementById("theme");
    select.value = chosen;
    select.addEventListener("change", () => {
      chosen = select.value;
      withStorage((storage) => storage.setItem("theme", chosen));
      apply();
    });
  });
}
