// Ties lib's fields to the members of a draft: `<NumberField {...bind(draft, set).number("px")} />`.
import { recall, remember, useRedraw } from "../store";

/** The members of `D` that can hold a `T`, whichever of its kinds has them. */
type Holding<D, T> = D extends unknown
  ? { [Name in keyof D]-?: NonNullable<D[Name]> extends T ? Name : never }[keyof D] & string
  : never;
type Member<D, Name> = D extends unknown ? D[Name & keyof D] : never;
type Item<D, Name> = NonNullable<Member<D, Name>> extends Record<string, infer T> ? T : never;

/** `record` with `changes`, where undefined removes a member. */
export function merged<T extends object>(record: T, changes: Partial<T>): T {
  const members = Object.entries({ ...record, ...changes });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as T;
}

export function bind<D extends object>(draft: D, onChange: (draft: D) => void) {
  const set = (changes: Partial<D>) => onChange(merged(draft, changes));
  const read = <T>(name: string) => (draft as Record<string, T | undefined>)[name];
  /** A box that shows `blank` sends nothing. */
  const field = <T, Blank>(name: string, blank: Blank) => ({
    value: read<T>(name) ?? blank,
    onChange: (value: T | Blank) => set({ [name]: value === blank ? undefined : value } as D),
  });
  return {
    set,
    text: (name: Holding<D, string>) => field<string, string>(name, ""),
    number: (name: Holding<D, number>) => field<number, undefined>(name, undefined),
    /** `unsaid` is what the server takes it for when it is left out. */
    flag: (name: Holding<D, boolean>, unsaid = false) => field<boolean, boolean>(name, unsaid),
    /** Any other member, which shows as `blank` while it is left out. */
    member: <Name extends Holding<D, unknown>>(name: Name, blank: NonNullable<Member<D, Name>>) =>
      field<typeof blank, typeof blank>(name, blank),
    /** One id's value in a member that maps ids. */
    entry: <Name extends Holding<D, object>>(name: Name, id: string) => {
      const map = read<Record<string, Item<D, Name>>>(name) ?? {};
      const change = (value?: Item<D, Name>) => {
        const next = merged(map, { [id]: value === "" ? undefined : value });
        set({ [name]: Object.keys(next).length > 0 ? next : undefined } as D);
      };
      return { value: map[id], onChange: change };
    },
  };
}

/** What is being written, kept on the device through a change of tab or a reload. */
export function useKept<T>(
  campaign: { id: string },
  name: string,
): [kept: T | undefined, keep: (value?: T) => void] {
  const [, redraw] = useRedraw();
  const place = `draft.${campaign.id}.${name}`;
  const keep = (value?: T) => {
    remember(place, value);
    redraw();
  };
  return [recall<T>(place), keep];
}
