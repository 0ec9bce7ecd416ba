import type { JSX } from 'preact';

/** A proper name, so it is in no catalogue. */
const NAME = ['Late', 'Apex'];

/** The racing line round a hairpin, clipping its kerb late. */
export const Logo = (): JSX.Element => (
  <h1 class="logo" aria-label={NAME.join(' ')}>
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="logo-road" d="M20 100V48a30 30 0 0160 0v52" />
      <path class="logo-kerb" d="M39 100V48a11 11 0 0122 0v52" />
      <path class="logo-kerb red" d="M39 100V48a11 11 0 0122 0v52" />
      <path class="logo-line" d="M11 100V50C11 8 56 4 68 44l11 38" />
      <path class="logo-arrow" d="M69 82l20-6-4 23z" />
    </svg>
    <span>
      {NAME[0]} <b>{NAME[1]}</b>
    </span>
  </h1>
);
