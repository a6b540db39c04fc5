//! What a header says that its columns hold. The cells have the last word: see `columns`.

use std::{collections::HashMap, sync::LazyLock};

use super::{Role, labels, words};
use crate::rules::unicode::decomposed;

const NAMES: [(Role, &str); 9] = [
    (
        Role::Question,
        "question questions q term front prompt stem assertiva frage fragen fragetext fragestellung begriff \
         vorderseite aufgabe pregunta preguntas enunciado pergunta questão énoncé intitulé \
         domanda domande quesito perguntas questões vraag vragen pytania otázky вопросы sorular pytanie treść otázka вопрос питання soal pertanyaan soru kérdés \
         fråga spørsmål spørgsmål kysymys întrebare 题目 问题 題目 問題 문제 질문 题干 題幹 题目内容 題目內容 試題 试题 質問 問題文 質問文 \
         pitanje vprašanje câu hỏi klausimas jautājums küsimus ερώτηση въпрос سؤال السؤال سوال שאלה คำถาม प्रश्न",
    ),
    (
        Role::Answer,
        "answer answers ans definition back antwort antworten rückseite respuesta respuestas resposta \
         respostas réponse réponses risposta risposte antwoord antwoorden odpowiedź \
         odpowiedzi odp odpověď odpovědi ответ ответы відповідь jawaban cevap válasz svar \
         răspuns 答案 正确答案 正解 正答 정답 参考答案 正確答案 标准答案 答え 解答 答 답 odgovor odgovori vastaus \
         đáp atsakymas atbilde vastus απάντηση отговор جواب الإجابة תשובה คำตอบ उत्तर",
    ),
    (Role::Also, "also spelling auch schreibweise зачет зачёт"),
    (
        Role::Choice,
        "option options opt choice choices alternative alternatives auswahl optionen antwortmöglichkeit \
         antwortmöglichkeiten opción opciones opção opções alternativa alternativas choix \
         proposition propositions opzione opzioni optie opties opcja možnost вариант варианты pilihan 选项 選項 選択肢 보기 \
         letra lettre lettera buchstabe seçenek seçenekler şık vaihtoehto vaihtoehdot varianta variante varianti opsi alternativ možnosti варіант",
    ),
    (
        Role::Explanation,
        "explanation feedback rationale erklärung erklaerung erläuterung begründung explicación \
         explicação explication spiegazione uitleg wyjaśnienie vysvětlení объяснение пояснение \
         解析 解説 해설 açıklama aciklama pembahasan",
    ),
    (Role::Seconds, "seconds time timer sekunden zeit zeitlimit"),
    (Role::Kind, "fragetyp"),
    (
        Role::Picture,
        "image img picture bild imagen imagem immagine afbeelding obraz obrazek gambar diagram \
         figure figura abbildung resim картинка изображение 图片 圖片 圖片網址",
    ),
    // "Question number" and "answer count" are neither.
    (Role::Ignored, "id ids nr no number num nummer número count type category points level"),
];
/// These may stand beside a name without changing it.
const FILLERS: &str = "text the of in de da du del la limit link url general index idx indices letter is texto testo teksti tekst metni án nội dung";
/// A vocabulary list names its two sides by these. They are too common as cards to count below the first row.
const SIDES: &str = "side seite lato lado face word words phrase vocabulary vocab meaning translation kanji hanzi wort wörter bedeutung \
    übersetzung palabra significado traducción mot traduction parola traduzione palavra tradução słowo \
    tłumaczenie слово перевод kelime anlam 単語 意味 单词 释义 단어 뜻 english german french spanish italian \
    portuguese dutch polish russian turkish chinese japanese korean arabic latin swedish deutsch englisch \
    französisch spanisch latein español inglés français anglais italiano inglese português inglês polski";

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let each = |(role, names): (Role, &'static str)| {
        names.split(' ').map(move |it| (unaccented(it), role))
    };
    NAMES.into_iter().flat_map(each).collect()
});

/// A program's keys are often typed without their accents.
fn unaccented(word: &str) -> String {
    decomposed(word).filter(|sign| !('\u{300}'..='\u{36f}').contains(sign)).collect()
}

fn is_index(word: &str) -> bool {
    word.parse::<u8>().is_ok() || labels::letter_place(word).is_some()
}

pub fn role(heading: &str) -> Role {
    let all = labels::words(heading);
    let named = Vec::from_iter(all.iter().filter(|it| !is_index(it) && !words::has(FILLERS, it)));
    if named.len() > 4 {
        return Role::Ignored;
    }
    let has = |list: &str| named.iter().any(|word| words::has(list, word));
    let roles =
        Vec::from_iter(named.iter().filter_map(|word| ROLES.get(&unaccented(word)).copied()));
    let is_numbered = all.iter().any(|word| is_index(word));
    match (&roles[..], named.len()) {
        (_, 0) if matches!(&all[..], [only] if labels::letter_place(only).is_some()) => {
            Role::Choice
        }
        _ if all == ["needs", "choices"] => Role::NeedsChoices,
        _ if all == ["question", "type"] => Role::Kind,
        _ if roles.contains(&Role::Explanation) && !has(words::WRONG) => Role::Explanation,
        _ if roles.contains(&Role::Explanation) => Role::Ignored,
        _ if roles.contains(&Role::Picture) => {
            if named.len() == 1 || roles.contains(&Role::Question) {
                Role::Picture
            } else {
                Role::Ignored
            }
        }
        ([Role::Also, ..], _) => Role::Also,
        _ if has(words::WRONG) && roles.len() + 1 >= named.len() => Role::Wrong,
        _ if has(words::RIGHT) && roles.len() + 1 >= named.len() => Role::Answer,
        ([Role::Answer], 1) if is_numbered => Role::Choice,
        ([Role::Answer, Role::Choice] | [Role::Choice, Role::Answer], 2) => Role::Choice,
        ([Role::Seconds, ..], count) if roles.len() == count => Role::Seconds,
        ([role, ..], count) if roles.len() == count && roles.iter().all(|it| it == role) => *role,
        _ => Role::Ignored,
    }
}

/// Headings that differ only in a letter or a number are choices, in any language.
pub fn roles(headings: &[String]) -> Vec<Role> {
    let mut roles = Vec::from_iter(headings.iter().map(|heading| role(heading)));
    let series = Vec::from_iter(headings.iter().map(|heading| labels::in_series(heading)));
    let follows = |one: &Option<(String, usize)>, next: &Option<(String, usize)>| {
        one.as_ref()
            .zip(next.as_ref())
            .is_some_and(|(one, next)| one.0 == next.0 && one.1 + 1 == next.1)
    };
    // Beside "option 1" and "option 2", a lone "c" stands for something else.
    let (letters, others): (Vec<_>, Vec<_>) = (0..roles.len())
        .filter(|&it| roles[it] == Role::Choice)
        .partition(|&it| headings[it].trim().chars().count() == 1);
    if let ([lone], [_, _, ..]) = (&letters[..], &others[..]) {
        roles[*lone] = Role::Ignored;
    }
    // "qA" and "qB" are a question's choices.
    for place in (1..series.len()).filter(|&it| follows(&series[it - 1], &series[it])) {
        let pair = place - 1..=place;
        if !headings[place].contains(char::is_numeric) && roles[place] == Role::Question {
            roles[pair].fill(Role::Ignored);
        }
    }
    let has_named_ones = roles.contains(&Role::Choice) || roles.contains(&Role::Wrong);
    for place in
        (1..series.len()).filter(|&it| follows(&series[it - 1], &series[it]) && !has_named_ones)
    {
        for role in roles[place - 1..=place].iter_mut().filter(|role| **role == Role::Ignored) {
            *role = Role::Choice;
        }
    }
    // "Model answer", or an "Answer A" with no B, is the answer where nothing else is.
    let mentions_answer = |&column: &usize| {
        labels::words(&headings[column]).iter().any(|word| role(word) == Role::Answer)
    };
    if let [only] = Vec::from_iter((0..roles.len()).filter(mentions_answer))[..]
        && roles.iter().filter(|&&role| role == Role::Choice).count()
            <= usize::from(roles[only] == Role::Choice)
        && matches!(roles[only], Role::Choice | Role::Ignored)
        && labels::words(&headings[only]).len() == 2
        && !roles.contains(&Role::Answer)
    {
        roles[only] = Role::Answer;
    }
    match roles[..] {
        // A glossary.
        [Role::Question, Role::Explanation] => vec![Role::Question, Role::Answer],
        _ => roles,
    }
}

/// As [`roles`], where the first two of a vocabulary list's sides stand in for what is not named.
pub fn roles_with_sides(headings: &[String]) -> Vec<Role> {
    let mut roles = roles(headings);
    let is_side = |heading: &String| {
        let mut all = labels::words(heading);
        all.retain(|word| !is_index(word));
        !all.is_empty() && all.iter().all(|word| words::has(SIDES, word))
    };
    let has_choices =
        (0..roles.len()).any(|it| roles[it] == Role::Choice && !is_side(&headings[it]));
    let sides = (0..roles.len()).filter(|&it| is_side(&headings[it]) && !has_choices);
    let unnamed = [Role::Question, Role::Answer].into_iter().filter(|role| !roles.contains(role));
    for (column, role) in Vec::from_iter(sides.zip(unnamed)) {
        roles[column] = role;
    }
    roles
}

/// Whether they name a question and its answer.
pub fn are_whole(roles: &[Role]) -> bool {
    roles.contains(&Role::Question) && roles.contains(&Role::Answer)
}
