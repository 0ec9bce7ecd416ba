import { FAMILY } from '../typeface';
import { grey, line, oval, polygon, within, type Pen } from './brush';
import { SPRITES, type Sprite } from './sprites';

const INK = '#1b2029';
const PAPER = '#f6f3ea';

/** Invented firms: name, board and lettering. */
const SPONSORS = [
  ['VOLTANE', '#f5c242', INK],
  ['GRIPWELL', '#d8433a', PAPER],
  ['OKTA OIL', PAPER, '#d8433a'],
  ['ZEPHYRA', '#2f74c9', PAPER],
  ['TORQ & CO', INK, '#f5c242'],
  ['FIZZLE', '#1f9e86', PAPER],
  ['KERBSIDE', PAPER, '#2f74c9'],
  ['LATE APEX', '#ee7f33', PAPER],
] as const;
const NEONS = ['HOTEL', 'NOODLES', 'ARCADE', 'JAZZ BAR'];
const BOARDS = ['50', '100', '150'];
const SHIRTS = ['#e8554a', '#f5c242', '#3f8fd6', PAPER, '#f08a3c', '#2b3550', '#3db58a', '#e987b5'];
const HEADS = ['#3a2a22', '#e8b98f', '#7a4a2b', '#f0d27a', '#20202a', PAPER, '#b97a52'];

function write(pen: Pen, sprite: Sprite, text: string, fill: string, size = 1.7): void {
  // Browsers round or refuse very small font sizes, so the lettering is set large and scaled down.
  pen.save();
  pen.scale(0.02, 0.02);
  pen.font = `italic 800 ${size * 50}px "${FAMILY}", sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = fill;
  pen.fillText(text, -2, size * 17.5, (sprite.width / sprite.height) * 88);
  pen.restore();
}

function board(pen: Pen, sprite: Sprite, fill: string, draw: () => void): void {
  within(pen, sprite, () => {
    pen.fillStyle = fill;
    pen.fillRect(-9, -1, 18, 2);
    draw();
  });
}

/** Seen from above, facing down the picture. */
function person(pen: Pen, x: number, y: number, shirt: string, random: () => number): void {
  oval(pen, grey(0.05, 0.28), x + 0.08, y + 0.1, 0.82, 0.56);
  if (random() < 0.45) {
    for (const side of [-1, 1])
      line(pen, shirt, 0.26, [x + side * 0.55, y, x + side * 0.66, y + 0.62]);
  }
  oval(pen, shirt, x, y - 0.05, 0.74, 0.46);
  oval(pen, HEADS[Math.floor(random() * HEADS.length)], x, y + 0.06, 0.36);
}

export function paintSigns(pen: Pen): void {
  SPRITES.sponsors.forEach((sprite, i) => {
    const [name, fill, ink] = SPONSORS[i];
    board(pen, sprite, fill, () => write(pen, sprite, name, ink));
  });
  SPRITES.boards.forEach((sprite, i) =>
    board(pen, sprite, PAPER, () => write(pen, sprite, BOARDS[i], INK, 2.1)),
  );
  SPRITES.digits.forEach((sprite, i) =>
    within(pen, sprite, () => write(pen, sprite, `${i}`, '#fff', 2.3)),
  );
  SPRITES.neons.forEach((sprite, i) =>
    within(pen, sprite, () => {
      line(pen, '#fff', 0.1, [-3.4, -0.9, 3.4, -0.9, 3.4, 0.9, -3.4, 0.9, -3.4, -0.9]);
      write(pen, sprite, NEONS[i], '#fff', 1.5);
    }),
  );
  board(pen, SPRITES.title, INK, () => {
    write(pen, SPRITES.title, 'LATE APEX', '#ffd02e', 1.9);
    pen.fillStyle = PAPER;
    for (let square = 0; square < 20; square++) {
      const [column, row] = [square >> 2, square & 3];
      if ((column + row) % 2) continue;
      for (const left of [-7, 4.5]) pen.fillRect(left + column / 2, row / 2 - 1, 0.5, 0.5);
    }
  });
  board(pen, SPRITES.chevron, '#ffd02e', () => {
    for (const x of [-1.15, 0.05]) {
      polygon(pen, INK, [x, -0.8, x + 0.55, -0.8, x + 1.15, 0, x + 0.55, 0.8, x, 0.8, x + 0.6, 0]);
    }
  });
  SPRITES.people.forEach((sprite, i) =>
    within(pen, sprite, (random) => person(pen, 0, 0, SHIRTS[i], random)),
  );
  for (const sprite of SPRITES.crowds) {
    within(pen, sprite, (random) => {
      for (let x = -7.1; x < 7.2; x += 1.58) {
        const shirt = SHIRTS[Math.floor(random() * SHIRTS.length)];
        if (random() < 0.9) person(pen, x, random() * 0.4 - 0.2, shirt, random);
      }
    });
  }
}
