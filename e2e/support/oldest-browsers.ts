// What the oldest browsers that the build supports do not have, according to MDN's data.
import data from '@mdn/browser-compat-data/forLegacyNode';
import oldest from '../../apps/web/oldest-browsers.json' with { type: 'json' };

function isNewer({ __compat: feature }): boolean {
  const has = ([browser, version]) =>
    [feature.support[browser]].flat().some(({ version_added: since, prefix, flags, alternative_name }) => {
      return (
        !prefix &&
        !flags &&
        !alternative_name &&
        since &&
        parseFloat(since.replace('≤', '')) <= parseFloat(version)
      );
    });
  return feature !== undefined && !Object.entries(oldest).every(has);
}

const newerIn = (group): string[] =>
  Object.keys(group).filter((name) => name !== '__compat' && isNewer(group[name]));

export const NEWER_THAN_TARGET = {
  /** As [interface, member]. */
  members: [data.api, data.javascript.builtins].flatMap((group) =>
    Object.keys(group).flatMap((owner) =>
      isNewer(group[owner]) ? [['globalThis', owner]] : newerIn(group[owner]).map((name) => [owner, name]),
    ),
  ),
  properties: newerIn(data.css.properties),
  selectors: newerIn(data.css.selectors),
  attributes: [data.html.global_attributes, data.html.elements.dialog, data.html.elements.button].flatMap(
    newerIn,
  ),
};

/** Runs in a page, before its own scripts. */
export function forget(members: string[][]): void {
  for (const [owner, name] of members) {
    const holder = globalThis[owner];
    if (Object(holder) === holder) Reflect.deleteProperty(holder, name.replace(/_static$/, ''));
    if (holder?.prototype) Reflect.deleteProperty(holder.prototype, name);
  }
}
