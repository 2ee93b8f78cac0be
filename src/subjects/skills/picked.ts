import { asText, isObject } from '../../core/json.ts';
import type { ToolCall } from '../../core/request.ts';

const INSTRUCTIONS_FILE = /([^\s/\\"'`=]+)[/\\]+SKILL\.md/g;

/** The names of the skills that these calls pick. */
export function pickedSkills(calls: readonly ToolCall[] = []): string[] {
  return [...new Set(calls.flatMap(skillsIn))];
}

/** An agent picks a skill with a tool made for that, such as `Skill` or `activate_skill`, or by reading its SKILL.md. */
function skillsIn(call: ToolCall): string[] {
  const given = call.arguments;
  const named =
    /skill/i.test(call.name) && isObject(given) ? (given.skill ?? given.name ?? given.command) : undefined;
  // A plugin's skill is called plugin:name.
  if (typeof named === 'string') return [named.replace(/^(\/|.*:)/, '')];
  return Array.from(asText(given).matchAll(INSTRUCTIONS_FILE), ([, name = '']) => name);
}
