import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Lazy } from '../shell/lazy';
import { banners } from '../shell/parts';
import { navigate, route } from '../shell/route';
import { Lab } from './lab';
import { forwarded, isOn, shown } from './state';

/** The lab on the page's own address. */
export default function LabView(): JSX.Element {
  const elsewhere = forwarded.value;
  useEffect(() => {
    forwarded.value = undefined;
    if (elsewhere) navigate('strings', elsewhere, true);
  }, [elsewhere]);
  return (
    <>
      {shown.value &&
        !isOn('hideText') &&
        banners.map(({ name, load }) => <Lazy key={name} load={load} />)}
      <Lab link={route.value.hash} onLink={(link, replace) => navigate('lab', link, replace)} />
    </>
  );
}
