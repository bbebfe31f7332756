import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './server.mjs';

const FOLDER = path.join(ROOT, 'src/lessons');

/** The lessons and their scenes, from the texts that the site is built from. */
export const LESSONS = fs
  .readdirSync(FOLDER)
  .filter((name) => fs.existsSync(path.join(FOLDER, name, 'text.md')))
  .map((name) => {
    const text = fs.readFileSync(path.join(FOLDER, name, 'text.md'), 'utf8');
    return { slug: name.replace('_', '-'), scenes: [...text.matchAll(/^### .*\{#(.+)\}$/gm)].map((match) => match[1]) };
  })
  .filter((lesson) => lesson.scenes.length > 0);
