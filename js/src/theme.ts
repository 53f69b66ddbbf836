/** Follows the host's light or dark theme. The system's own setting only counts where no host says. */

function isDark(system: MediaQueryList): boolean {
  const { jpThemeLight, theme, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "false";
  const named = theme ?? vscodeThemeKind ?? document.documentElement.getAttribute("theme");
  return named ? /dark|high-contrast$/.test(named) : system.matches;
}

export function followTheme(root: HTMLElement, signal: AbortSignal): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => root.classList.toggle("sw-dark", isDark(system));
  const observer = new MutationObserver(apply);
  for (const element of [document.body, document.documentElement]) observer.observe(element, { attributes: true });
  system.addEventListener("change", apply, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
