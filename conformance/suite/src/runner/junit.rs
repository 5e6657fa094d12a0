//! Results as JUnit XML.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::console::printable;
use super::report::{Record, Report};
use crate::verdict::Verdict;

type Xml = Writer<Vec<u8>>;

pub fn xml(report: &Report) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").write_inner_content(|xml| {
        for device in &report.devices {
            let skipped =
                device.count(Verdict::Unsupported) + device.count(Verdict::ExpectedFailure);
            let attributes = [
                ("name", printable(&device.model.to_string())),
                ("tests", device.tests.len().to_string()),
                ("failures", device.count(Verdict::Failed).to_string()),
                ("errors", device.count(Verdict::Crashed).to_string()),
                ("skipped", skipped.to_string()),
                ("time", format!("{:.3}", device.seconds)),
            ];
            xml.create_element("testsuite")
                .with_attributes(attributes.iter().map(|(key, value)| (*key, value.as_str())))
                .write_inner_content(|xml| {
                    device.tests.iter().try_for_each(|test| case(xml, test))
                })?;
        }
        Ok(())
    })?;
    Ok(xml.into_inner())
}

fn case(xml: &mut Xml, test: &Record) -> io::Result<()> {
    let (group, name) = test.name.split_once("::").unwrap_or_default();
    let time = format!("{:.3}", test.seconds);
    let attributes = [("classname", group), ("name", name), ("time", &time)];
    let element = xml.create_element("testcase").with_attributes(attributes);
    let tag = match test.verdict {
        Verdict::Passed => return element.write_empty().map(drop),
        Verdict::Unsupported | Verdict::ExpectedFailure => "skipped",
        Verdict::Failed => "failure",
        Verdict::Crashed => "error",
    };
    let first_line = test.message.lines().next().unwrap_or_default();
    let summary = printable(&format!("{}: {first_line}", test.verdict.label()));
    let details = [&test.message, &test.output, test.repeat.as_deref().unwrap_or_default()];
    element.write_inner_content(|xml| {
        xml.create_element(tag)
            .with_attribute(("message", summary.as_str()))
            .write_text_content(BytesText::new(printable(&details.join("\n")).trim()))
            .map(drop)
    })?;
    Ok(())
}
