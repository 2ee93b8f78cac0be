import { posix } from 'node:path';
import { count } from '../../../core/text.ts';
import { Folders } from '../../../platform/git/folder.ts';
import { hasCases } from '../../../subjects/skills/evals.ts';
import { projectOf, type Scan } from '../draft.ts';
import { chooseModel } from '../model.ts';
import { foldersAbove } from '../repository/repository.ts';
import { STRENGTH, type Finding } from './finding.ts';

/** One finding for all skills, since each is picked from among the others. */
export function findSkillEvals(scan: Scan): Finding[] {
  const { tree, files } = scan.repository;
  const folders = new Folders(tree);
  const all = files.filter((file) => posix.basename(file) === 'SKILL.md').map((file) => posix.dirname(file));
  const evalsOf = (folder: string) => {
    const own = posix.join(folder, 'evals');
    const above = foldersAbove(folder).flatMap((top) => {
      const isAlone = all.filter((other) => foldersAbove(other).includes(top)).length === 1;
      return [
        posix.join(top, 'evals', posix.basename(folder)),
        ...(isAlone ? [posix.join(top, 'evals')] : []),
      ];
    });
    return [own, ...above].find((evals) => {
      const skill = { folder: tree.locate(folder), evals: tree.locate(evals) };
      return hasCases('evals', skill, folders) || hasCases('triggers', skill, folders);
    });
  };
  const tested = all.flatMap((folder) => {
    const evals = evalsOf(folder);
    return evals === undefined ? [] : { folder, evals };
  });
  const [first] = tested;
  if (!first) return [];

  // A folder of skills also takes in those that are added later.
  const entries = tested.map((skill) => {
    if (skill.evals !== posix.join(skill.folder, 'evals')) return skill;
    return /(^|\/)skills$/.test(posix.dirname(skill.folder)) ? posix.dirname(skill.folder) : skill.folder;
  });
  const draft = () => {
    const { setting, judge, note } = chooseModel(scan, []);
    const settings = { skills: [...new Set(entries)], model: setting };
    return projectOf({ name: 'skills', folder: '.', settings, judge, files: {}, notes: [note] });
  };
  return [
    {
      path: first.folder,
      title:
        tested.length === 1
          ? `The skill ${first.folder}`
          : `${count(tested.length, 'skill')}, such as ${first.folder}`,
      why: `there are evals in ${first.evals}`,
      strength: STRENGTH.evals,
      weight: 25,
      draft,
    },
  ];
}
