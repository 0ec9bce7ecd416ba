// OpenStreetMap's own data, as Overpass JSON or as XML, with or without geometry in each way.

import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Drawing, Line, RawPosition, Tags } from '../drawing';
import { children, field, listOf, tagsFrom, tagsOf, textOf } from './tree';

/** The XML says what the JSON does, in attributes and under other names. */
const valueOf = (node: unknown, name: string): unknown =>
  field(node, name) ?? field(node, `@_${name}`);

const tagsIn = (element: unknown): Tags => ({
  ...tagsOf(field(element, 'tags')),
  ...tagsFrom(children(element, 'tag').map((tag) => [valueOf(tag, 'k'), valueOf(tag, 'v')])),
  '@id': String(valueOf(element, 'id')),
});

function positionOf(node: unknown): RawPosition | undefined {
  const [latitude, longitude] = [valueOf(node, 'lat'), valueOf(node, 'lon')];
  return latitude === undefined && longitude === undefined ? undefined : { latitude, longitude };
}

export const isStart = (word = ''): boolean => /^(start|finish|start.?finish)$/.test(word);

type Nodes = Map<string, RawPosition | undefined>;

/** A download cut off at a box lacks the nodes outside it, which leaves a way in pieces. */
function piecesOf(way: unknown, nodes: Nodes): RawPosition[][] {
  const geometry = listOf(field(way, 'geometry'));
  const positions =
    geometry.length > 0
      ? geometry.map(positionOf)
      : [...children(way, 'nodes'), ...children(way, 'nd')].map(
          (it) => positionOf(it) ?? nodes.get(String(valueOf(it, 'ref') ?? it)),
        );
  const pieces: RawPosition[][] = [[]];
  for (const position of positions) {
    if (position) pieces[pieces.length - 1].push(position);
    else pieces.push([]);
  }
  return pieces.filter(({ length }) => length > 1);
}

type Elements = Record<'node' | 'way' | 'relation', unknown[]>;

function draw(elements: Elements): Drawing {
  const idOf = (element: unknown): string => String(valueOf(element, 'id'));
  const nodes: Nodes = new Map(elements.node.map((node) => [idOf(node), positionOf(node)]));
  const starts = elements.node.filter((it) => isStart(tagsIn(it).raceway)).map(positionOf);
  const ways = new Map<unknown, Line[]>();
  const add = (id: unknown, way: unknown, tags: Tags): void => {
    // A way may be listed twice: with its tags, and bare as a relation's member.
    const [known] = ways.get(id) ?? [];
    const pieces = known ? [] : piecesOf(way, nodes);
    const all = { ...known?.tags, ...tags };
    for (const line of ways.get(id) ?? []) Object.assign(line, { tags: all, name: all.name });
    if (known) return;
    const lineOf = (positions: RawPosition[]): Line => ({
      ...{ positions, tags, name: tags.name },
      ...{ shape: 'path', memberships: [] },
    });
    ways.set(id, pieces.map(lineOf));
  };
  for (const way of elements.way) {
    add(valueOf(way, 'id') === undefined ? way : idOf(way), way, tagsIn(way));
  }
  for (const relation of elements.relation) {
    const tags = tagsIn(relation);
    for (const member of [...children(relation, 'members'), ...children(relation, 'member')]) {
      const [type, ref] = [valueOf(member, 'type'), valueOf(member, 'ref')];
      const role = textOf(valueOf(member, 'role')) ?? '';
      const id = ref === undefined ? member : String(ref);
      if (type === 'node' && isStart(role)) starts.push(positionOf(member) ?? nodes.get(`${ref}`));
      if (type !== 'way') continue;
      add(id, member, {});
      for (const line of ways.get(id) ?? []) line.memberships?.push({ role, tags });
    }
  }
  const lines = [...ways.values()].flat();
  if (lines.length === 0 && ways.size > 0) throw new BadInput(message('import.noOsmGeometry'));
  return { lines, wanted: 'import.noOsmWay', starts: starts.filter((it) => it !== undefined) };
}

export function readOverpass(json: unknown): Drawing {
  const all = (type: keyof Elements): unknown[] =>
    children(json, 'elements').filter((element) => field(element, 'type') === type);
  return draw({ node: all('node'), way: all('way'), relation: all('relation') });
}

export function readOsm(osm: unknown): Drawing {
  // An editor keeps what was deleted until it has been uploaded.
  const all = (type: keyof Elements): unknown[] =>
    children(osm, type).filter((element) => valueOf(element, 'action') !== 'delete');
  return draw({ node: all('node'), way: all('way'), relation: all('relation') });
}
