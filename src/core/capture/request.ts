import { plainWords } from '../plainWords';

const ASSENT = new Set(
  (
    'ok okay k y yes yep yeah sure no nope go on ahead continue proceed carry keep going next do it that please ' +
    'thanks thank you good great fine nice perfect sounds looks lgtm right correct and then now again try retry ' +
    'resume done approved alright all the plan implement for let lets s me to works cool sound awesome agreed ty thx ' +
    'yup pls plz option with this one thing hi hey hello yo morning ' +
    '네 넵 예 응 ㅇㅇ ㅇㅋ ㄱㄱ 그래 그래요 좋아 좋아요 좋습니다 오케이 계속 계속해 계속해줘 계속해요 계속하세요 진행 진행해 ' +
    '진행해줘 진행해요 진행하세요 진행해주세요 해 해줘 해주세요 줘 주세요 그렇게 다음 고마워 고마워요 감사 감사합니다 아니 아니요 이어서 다시 ' +
    '안녕 안녕하세요 ㅎㅇ 넹 웅 ㅇ 알겠어 알겠습니다 그대로 그걸로 부탁해 부탁해요 부탁합니다 가자 고고 하자 합시다 좋네 좋네요 맞아 맞아요'
  ).split(' '),
);

/** Whether it says what to do. After "ok, go on", the request before it still stands. */
export function isSubstantive(prompt: string): boolean {
  const words = plainWords(prompt.slice(0, 400)).match(/\S+/g) ?? [];
  return !/^\s*\/[\w:-]+\s*$/.test(prompt) && words.some((word) => !ASSENT.has(word) && !/^\d번?$/.test(word));
}
