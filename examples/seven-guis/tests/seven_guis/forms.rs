//! The temperature converter, the flight booker and the address book.

use crate::{click_all, fill, open};

#[test]
fn a_temperature_is_converted_however_it_is_typed() {
    let mut ui = open("Temperature");
    for typed in ["37.5", " 37,5 ", "+37.50", "37,5 °C", "37.5c", "３７.５"] {
        fill(&mut ui, "Celsius", typed);
        assert_eq!([ui.text("Celsius"), ui.text("Fahrenheit")], [typed, "99.5"]);
    }
    for (typed, celsius) in [("−40", "-40"), ("100", "37.78"), ("31.999", "0")] {
        fill(&mut ui, "Fahrenheit", typed);
        assert_eq!(ui.text("Celsius"), celsius);
    }
}

#[test]
fn what_is_no_temperature_says_why_and_leaves_the_other_field() {
    let mut ui = open("Temperature");
    for (typed, why) in [("5 F", "Enter a number"), ("5,000", "ambiguous")] {
        fill(&mut ui, "Celsius", typed);
        assert!(ui.semantics("Celsius").error.unwrap().contains(why));
        assert_eq!(ui.text("Fahrenheit"), "41");
    }
}

#[test]
fn a_date_is_read_in_all_the_usual_forms() {
    let mut ui = open("Flight");
    let forms = "27.3.2031|27.03.2031| 27. 3. 2031 |2031-03-27|2031/3/27|27/03/2031|3/27/2031|\
                 27 mar 2031|March 27th, 2031|27-MAR-2031";
    for typed in forms.split('|') {
        fill(&mut ui, "Leave on", typed);
        ui.click("Book");
        assert!(ui.exists("You have booked a one-way flight on 27 March 2031"), "{typed}");
        ui.settle();
    }
}

#[test]
fn a_bad_date_names_its_fault_and_cannot_be_booked() {
    let mut ui = open("Flight");
    for (typed, why) in [
        ("3/4/2031", "That is ambiguous: write 3 April 2031 or 4 March 2031"),
        ("29.2.2100", "February 2100 has no day 29"),
        ("1.13.2031", "There is no month 13"),
        ("1.1.31", "Write the year in four digits"),
        ("soon", "Write a date, such as 27.3.2030"),
    ] {
        fill(&mut ui, "Leave on", typed);
        ui.click("Book");
        assert_eq!(ui.semantics("Leave on").error.as_deref(), Some(why));
        assert!(!ui.exists("Dismiss"));
    }
}

#[test]
fn a_return_cannot_come_before_the_flight_out() {
    let mut ui = open("Flight");
    click_all(&mut ui, &["Trip", "Return flight"]);

    fill(&mut ui, "Return on", "3.4.2030");
    assert_eq!(ui.semantics("Return on").error.as_deref(), Some("That is before you leave"));
    fill(&mut ui, "Return on", "29.2.2032");
    ui.click("Book");

    assert!(ui.exists("You have booked a flight on 4 April 2030, returning 29 February 2032"));
}

#[test]
fn people_are_created_updated_filtered_and_deleted() {
    let mut ui = open("CRUD");
    ui.click("Tisch");
    assert_eq!(ui.text("name field"), "Roman");
    fill(&mut ui, "surname field", " Müller ");
    ui.click("Update");
    fill(&mut ui, "name field", "Mia");
    ui.click("Create");
    assert_eq!(ui.text("Rows"), "Emil\nHans\nMustermann\nMax\nMüller\nRoman\nMüller\nMia");

    fill(&mut ui, "Filter", "e");
    ui.click("Delete");
    fill(&mut ui, "Filter", " MÜ");
    assert_eq!(ui.text("Rows"), "Müller\nRoman\nMüller\nMia", "what is hidden is not deleted");
    ui.click("Delete");
    assert_eq!(ui.text("Rows"), "Müller\nRoman");
}
