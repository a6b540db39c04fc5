//! The few words that the importer must know in the common European languages. All are in lower case.

/// Each pair has the word for true, and then the one for false.
const TRUTH_VALUES: &str = "true false, wahr falsch, richtig falsch, verdadero falso, cierto falso, \
    vrai faux, vero falso, verdadeiro falso, certo errado, waar onwaar, juist onjuist, prawda fałsz, \
    pravda nepravda, верно неверно, правда ложь, истина ложь, sant falskt, sant usant, sandt falsk, \
    tosi epätosi, igaz hamis, adevărat fals, doğru yanlış, σωστό λάθος, benar salah, veritat fals, \
    točno netočno, đúng sai, 正确 错误, 对 错, 正しい 誤り, 참 거짓";
const YES_AND_NO: &str = "yes no, ja nein, ja nee, ja nej, sí no, si no, sì no, oui non, sim não, \
    tak nie, ano ne, да нет, так ні, igen nem, evet hayır, ya tidak";

/// A heading or a mark with one of these speaks of the right answer.
pub const RIGHT: &str = "correct right true key solution richtig richtige richtiger korrekt korrekte \
    wahr lösung loesung correcta correctas correcto correcte correctes correta corretas correto corretta corretto certa certo esatta \
    giusta bonne vrai solución solucion soluzione gabarito clave juist juiste goed goede poprawna \
    poprawne prawidłowa správná spravna správně правильный правильная верный верно benar kunci doğru \
    helyes corect rätt oikea oikein dogru đúng točan tačan tacan riktig rigtig правильна 正确";
pub const WRONG: &str = "wrong incorrect false distractor distractors falsch falsche falschantwort \
    distraktor incorrecta incorrecto incorrectas incorrecte incorreta errada erradas errado errata \
    sbagliata falsa falso mauvaise fausse faux fout foute błędna zła špatná неправильный неверный salah sai yanlış yanlis väärä hibás 誤答";

/// What these label is about an answer, and no part of it.
pub const REMARKS: &str = "comment source author hint kommentar quelle autor hinweis comentario fuente \
    commentaire commento fonte komentarz źródło комментарий источник автор";

/// How a question points at its choices.
pub const ABOUT_CHOICES: &str = "of the following|of these|of those|the following is|the following are|\
    which statement|which option|which answer|which sentence|which one|select the|choose the|\
    der folgenden|der genannten|der nachfolgenden|folgende aussage|welche dieser|welcher dieser|\
    welches dieser|welche aussage|welche antwort|was trifft|las siguientes|los siguientes|de estas|\
    de estos|señale la|señala la|indique la|suivantes|suivants|parmi ces|laquelle de|lequel de|\
    delle seguenti|dei seguenti|tra i seguenti|tra le seguenti|di queste|di questi|das seguintes|\
    dos seguintes|das alternativas|das opções|assinale|van de volgende|van onderstaande|poniższych|\
    wymienionych|z następujących|z následujících|из перечисленн|из следующих|из приведенн|berikut ini|\
    aşağıdaki|sau đây|下列|以下哪|次のうち|다음 중";

/// How a question points at a picture that its file does not have.
pub const ABOUT_A_PICTURE: &str = "figure below|figure above|picture below|picture above|image below|\
    image above|diagram below|diagram above|following figure|following diagram|following picture|\
    following image|shown in the figure|shown in the picture|shown in the diagram|refer to the exhibit|\
    shown in the image|visible in the image|depicted in the image|the given figure|the given diagram|\
    the tree below|the graph below|the circuit below|the map below|in the given graph|of the given graph|\
    folgenden abbildung|folgende abbildung|hier abgebildet|auf dem bild?|siguiente figura|\
    siguiente imagen|figura abaixo|imagem abaixo|figura a seguir|figura seguente|seguente figura|\
    figure ci-dessous|image ci-dessous|schéma ci-dessous|на рисунке|na rysunku|na obrázku|gambar berikut";

/// How the line begins that a quiz program puts above the choices.
pub const SELECT_ONE: &str = "select one|choose one|wählen sie eine|seleccione una|selecione uma|\
    escolha uma|veuillez choisir|scegli un|wybierz jedn|выберите один";

/// A choice that begins with one of the first and has one of the second speaks of the other choices.
pub const ALL_OR_NONE: &str = "all none both neither any alle alles keine keiner keines keins beide \
    nichts todas todos ninguna ninguno ambas ambos toutes tous aucune aucun tutte tutti nessuna nessuno \
    entrambe nenhuma nenhum geen wszystkie żadna żadne żaden všechny žádná все ничего нет semua";
pub const THE_OTHERS: &str = "above these those them mentioned listed answers options choices following \
    previous correct genannten genannte oben obigen antworten aussagen davon richtig anteriores anterior \
    respuestas opciones correctas correcta otras ci-dessus réponses réponse propositions précédentes \
    precedenti risposte altre corrette alternativas acima respostas corretas bovenstaande antwoorden \
    powyższe powyższych odpowiedzi wymienione wymienionych uvedené uvedených odpovědi перечисленное \
    перечисленные перечисленного вышеперечисленное ответы варианты верны правильного benar salah jawaban";

pub fn has(list: &str, word: &str) -> bool {
    let is_whole = |(start, _): (usize, &str)| {
        let (before, after) = (&list[..start], &list[start + word.len()..]);
        (before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' '))
    };
    // Most words are in no list, which this search tells quickest.
    list.contains(word) && list.match_indices(word).any(is_whole)
}

/// Those that may have that word in them.
fn pairs(
    list: &'static str,
    word: &str,
) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let list = if list.contains(word) { list } else { "" };
    list.split(", ").filter_map(|pair| pair.split_once(' '))
}

fn bare(text: &str) -> String {
    text.trim_end_matches(['.', '!']).to_lowercase()
}

/// Whether a statement is true, by a word or a sign, which may stand in brackets.
pub fn verdict(text: &str) -> Option<bool> {
    match text.trim_matches(['(', ')', '（', '）', ' ', '\u{fe0f}']) {
        "√" | "✓" | "✔" | "✅" => Some(true),
        "×" | "✗" | "✘" | "❌" => Some(false),
        word => truth_value(word).map(|(value, _)| value),
    }
}

/// If that is a word for true or for false: whether it is true, and its opposite.
pub fn truth_value(text: &str) -> Option<(bool, &'static str)> {
    let word = Some(text).filter(|text| text.len() < 20).map(bare)?;
    pairs(TRUTH_VALUES, &word).find_map(|(yes, no)| match word.as_str() {
        word if word == yes => Some((true, no)),
        word => (word == no).then_some((false, yes)),
    })
}

pub fn is_yes_or_no(text: &str) -> bool {
    let Some(word) = Some(text).filter(|text| text.len() < 12).map(bare) else { return false };
    pairs(YES_AND_NO, &word).any(|(yes, no)| word == yes || word == no)
}

/// If those two are true and false, or yes and no: whether the first is the one that affirms.
pub fn affirms(one: &str, other: &str) -> Option<bool> {
    let (one, other) =
        Some((one, other)).filter(|_| one.len() < 20).map(|_| (bare(one), bare(other)))?;
    pairs(TRUTH_VALUES, &one).chain(pairs(YES_AND_NO, &one)).find_map(|(yes, no)| {
        match (&*one, &*other) {
            both if both == (yes, no) => Some(true),
            both => (both == (no, yes)).then_some(false),
        }
    })
}
