//! Bad input names its cause and loses nothing; clean and untidy input give the same numbers.

mod support;

use divergence_lab::lab::Session;
use divergence_lab::link::Link;
use support::{clock, complaints, open, settled, value};

fn with(page: &str, params: &[(&str, &str)]) -> Session {
    Session::open(&params.iter().fold(Link::to(page), |link, (name, text)| link.with(name, text)), clock)
}

fn type_into(session: &mut Session, name: &str, text: &str) {
    session.values.apply(&[session.lesson.unwrap().param(name).unwrap().set(text)]);
}

#[test]
fn pasted_weights_give_the_clean_result() {
    let kl = |p: &str| value(&settled(&mut with("generators", &[("p", p), ("q", "1,9,1,9")])), "kl");
    let pastes = [
        "[0.45, 0.05, 0.45, 0.05]",
        " .45 .05 .45 .05 ",
        "0,45;0,05;0,45;0,05;",
        "45%\t5%\t45%\t5%",
        "0.45\r\n0.05\r\n0.45\r\n0.05\r\n",
        "9/20, 1/20, 9/20, 1/20",
        "4.5E−1,5e-2,4.5E-1,5E-2,",
    ];
    for paste in pastes {
        assert!((kl(paste) - 1.757_779_661_868_975_6).abs() < 1e-14, "{paste:?}");
    }
}

#[test]
fn a_bad_value_gets_its_cause_what_is_allowed_and_the_value_in_use() {
    let too_many = vec!["1"; 1025].join(",");
    let cases = [
        ("generators", "p", "0.5,-0.1,0.6", "negative"),
        ("generators", "q", "0,0", "zero"),
        ("generators", "p", "normal(0,0)", "standard deviation"),
        ("generators", "p", "<img src=x>", "not a number"),
        ("generators", "p", &too_many, "1024"),
        ("generators", "p", &"1".repeat(16_001), "16000"),
        ("generators", "f", "wasserstein", "not a choice"),
        ("infonce", "rho", "1.2", "out of range"),
        ("infonce", "rho", "NaN", "not a number"),
        ("infonce", "k", "0", "out of range"),
        ("infonce", "k", "2.5", "whole"),
        ("infonce", "dim", "65", "out of range"),
        ("infonce", "trials", "1000001", "out of range"),
        ("transport", "theta", "1,000", "ambiguous"),
    ];
    for (page, name, text, cause) in cases {
        let session = with(page, &[(name, text)]);
        let message = session.values.complaint(name).unwrap_or_default();
        assert!([cause, "Allowed: ", "Using "].iter().all(|part| message.contains(part)), "{name}: {message}");
        assert_eq!(session.values.draft(name), text);
        assert_eq!(session.link(), open(page).link());
    }
}

#[test]
fn a_bad_value_leaves_the_last_good_one_in_use() {
    let mut session = open("infonce?rho=0.5");
    type_into(&mut session, "rho", "two");
    type_into(&mut session, "k", "4");
    assert_eq!((session.link().get("rho"), session.values.draft("rho").as_str()), (Some("0.5"), "two"));
    type_into(&mut session, "rho", "0,25");
    assert_eq!((complaints(&session).len(), session.values.draft("rho").as_str()), (0, "0.25"));
}

#[test]
fn a_longer_list_waits_for_its_partner() {
    let mut session = open("generators?p=1,1&q=1,3");
    type_into(&mut session, "p", "1,1,2");
    assert!(session.values.complaint("p").unwrap().contains("P has 3 weights and Q has 2"));
    assert_eq!(session.link().get("p"), Some("1,1"));
    type_into(&mut session, "q", "2,1,1");
    assert_eq!(complaints(&session), [""; 0]);
    assert_eq!(session.values.draft("p"), "0.25, 0.25, 0.5");
}

#[test]
fn lists_of_unequal_length_in_a_link_are_both_refused() {
    assert_eq!(complaints(&open("generators?p=1,2,3&q=1,2")).len(), 2);
}

#[test]
fn sampling_is_cut_to_a_billion_draws_and_says_so() {
    let lab = open("infonce?k=1048576&dim=64&trials=1000000").lab(0.0);
    let estimate = lab.readout("estimate").unwrap();
    assert!(estimate.is_busy && estimate.note.contains("Cut to 14 trials"), "{estimate:?}");
}

#[test]
fn a_total_past_the_range_of_a_float_is_not_called_infinite() {
    let lab = settled(&mut open("generators?p=normal(30,1)&q=normal(0,1)"));
    // χ² = exp(30²) − 1.
    assert_eq!(lab.readout("chi2").unwrap().reading.shown(1.0), "7.33×10³⁹⁰");
    // The half of Q's mass that P lacks costs 1/α.
    let lab = settled(&mut open("generators?p=1,0&q=1,1&alpha=5.001e-311"));
    assert_eq!(lab.readout("power").unwrap().reading.shown(1.0), "1.00×10³¹⁰");
}

#[test]
fn an_output_too_rare_for_a_float_is_not_called_empty() {
    let lab = settled(&mut open("dpi?channel=erase&p=1,0&q=1,1&noise=5e-324"));
    assert_eq!(lab.readout("kl_out").unwrap().reading.shown(1.0), "0.6931");
    let link = "dpi?view=gaps&channel=erase&p=1,1e-300&q=1e-300,1&noise=1e-300&y=2";
    let lab = settled(&mut open(link));
    assert_eq!(lab.identities[0].sides.iter().map(|side| side.2.shown(1.0)).collect::<Vec<_>>(), ["1.0000"; 2]);
}

#[test]
fn a_lipschitz_curve_must_keep_its_slope_and_its_scale() {
    assert!(open("tv?w=0:0,1:2").values.complaint("w").unwrap().contains("slope passes 1"));
    assert!(open("tv?w=1e20,1e20").values.complaint("w").unwrap().contains("a million times"));
}

#[test]
fn an_atom_shifted_by_a_decimal_meets_its_partner() {
    assert_eq!(support::value_at("transport?p=dirac(0.3)&q=dirac(0.1)&theta=0.2", "tv"), 0.0);
}
